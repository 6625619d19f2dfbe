import { describe, expect, test } from 'vitest';
import { LANGUAGE_NAMES } from '../core/languages';
import { coreTemplates } from './core-templates';
import english from './en';

type Messages = Record<string, string>;

const screens = import.meta.glob<Messages>('./*/index.ts', { eager: true, import: 'default' });
const cores = import.meta.glob<Messages>('./core/*.json', { eager: true, import: 'default' });
const source: Messages = english;

const placeholders = (text = '') => [...new Set(text.match(/\{\{\w+\}\}/g))].sort();

/** Each key that a language needs, with the English message whose placeholders it must keep. */
function expectedKeys(language: string): Messages {
  const rules = new Intl.PluralRules(language);
  const counts = Array.from({ length: 200 }, (_, count) => count);
  const forms = [...new Set(counts.map((count) => rules.select(count)))];
  // Where "one" also serves 0, 2 or 21, it cannot leave the number out as English may.
  const isOneAlone = counts.every((count) => count === 1 || rules.select(count) !== 'one');
  const entries = Object.entries(source).flatMap(([key, text]) => {
    if (key.endsWith('_one')) return [];
    if (!key.endsWith('_other')) return [[key, text]];
    const stem = key.replace(/other$/, '');
    return forms.map((form) => [stem + form, form === 'one' && isOneAlone ? source[`${stem}one`] : text]);
  });
  return Object.fromEntries(entries);
}

function expectToMatch(messages: Messages, wanted: Messages) {
  const keys = Object.keys(messages);
  const plain = (key: string) => key.replace(/_feminine$/, '');
  expect(
    Object.keys(wanted).filter((key) => !messages[key]?.trim()),
    'missing',
  ).toEqual([]);
  expect(
    keys.filter((key) => !(plain(key) in wanted)),
    'unknown',
  ).toEqual([]);
  const changed = keys.filter(
    (key) => `${placeholders(messages[key])}` !== `${placeholders(wanted[plain(key)])}`,
  );
  expect(changed, 'other placeholders').toEqual([]);
}

describe.each(Object.keys(LANGUAGE_NAMES).filter((code) => code !== 'en'))('language %s', (language) => {
  test('has every message of the screens', () => {
    expectToMatch(screens[`./${language}/index.ts`] ?? {}, expectedKeys(language));
  });

  test('has every sentence of the core', () => {
    const templates = Object.fromEntries(coreTemplates().map((template) => [template, template]));
    expectToMatch(cores[`./core/${language}.json`] ?? {}, templates);
  });
});
