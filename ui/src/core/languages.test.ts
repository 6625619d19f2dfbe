import { expect, test } from 'vitest';
import { pickLanguage } from './languages';

test.each([
  [['de-DE', 'th-TH', 'en'], 'th'],
  [['tl-PH'], 'fil'],
  [['es_419'], 'es'],
  [['ja'], 'en'],
  [[], 'en'],
])('the system languages %s give %s', (tags, expected) => {
  expect(pickLanguage(tags)).toBe(expected);
});
