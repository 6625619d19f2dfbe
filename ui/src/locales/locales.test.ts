import { expect, test } from 'vitest';
import generated from '../core/generated.ts?raw';
import { LANGUAGE_NAMES } from '../core/languages';
import english from './en';

type Messages = Record<string, string>;

const catalogues = import.meta.glob<Messages>('./*/index.ts', { eager: true, import: 'default' });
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

test.each(Object.keys(LANGUAGE_NAMES).filter((code) => code !== 'en'))('%s has every message', (language) => {
  expectToMatch(catalogues[`./${language}/index.ts`] ?? {}, expectedKeys(language));
});

test('each reason of the core has a key of its own, and a message that shows all its facts', () => {
  const reasons = [...generated.matchAll(/\{ "key": "([\w-]+)"([^}]*)\}/g)].map(([, key, facts = '']) => {
    const names = facts.match(/\w+(?=:)/g) ?? [];
    return [`refusal.${key}`, names.map((name) => `{{${name}}}`).join('')] as const;
  });
  const refusals = Object.fromEntries(Object.entries(source).filter(([key]) => key.startsWith('refusal.')));
  expectToMatch(refusals, Object.fromEntries(reasons));
  expect(reasons.map(([key]) => key).sort()).toEqual(Object.keys(refusals).sort());
});
