import { expect, test } from 'vitest';
import { coreTranslator } from './core-messages';
import { pickLanguage } from './languages';

const translate = coreTranslator(
  {
    'That is not allowed: {{0}}.': 'No se permite: {{0}}.',
    '{{0}} is not allowed: {{1}}': '{{0}} no se permite: {{1}}',
    '"{{0}}" cannot be played: {{1}}.': '«{{0}}» no se puede jugar: {{1}}.',
    'the {{0}} on {{1}} cannot move to {{2}}': 'de {{1}} a {{2}} no va: {{0}}',
    '{{0}} has no king': '{{0}}: sin rey',
    'game {{0}}, line {{1}}': 'partida {{0}}, línea {{1}}',
    'the room is full': 'la sala está llena',
    knight: 'caballo',
    White: 'Blancas',
  },
  (phrase) => `${phrase}!`,
);

test.each([
  ['That is not allowed: the knight on b1 cannot move to b3.', 'No se permite: de b1 a b3 no va: caballo.'],
  ['game 2, line 14: White has no king', 'partida 2, línea 14: Blancas: sin rey'],
  ['The room is full.', 'La sala está llena!'],
  ['That is not allowed: os error 13.', 'No se permite: os error 13.'],
  ['Nobody wrote this.', 'Nobody wrote this.'],
  ['"knight" cannot be played: the room is full.', '«knight» no se puede jugar: la sala está llena.'],
  ['"$& {{1}}: x" cannot be played: why.', '«$& {{1}}: x» no se puede jugar: why.'],
])('translates %s', (english, expected) => {
  expect(translate(english)).toBe(expected);
});

test.each([
  [['de-DE', 'th-TH', 'en'], 'th'],
  [['tl-PH'], 'fil'],
  [['es_419'], 'es'],
  [['ja'], 'en'],
  [[], 'en'],
])('the system languages %s give %s', (tags, expected) => {
  expect(pickLanguage(tags)).toBe(expected);
});
