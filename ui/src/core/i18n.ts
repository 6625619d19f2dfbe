import i18next from 'i18next';
import type english from '../locales/en';
import { coreTranslator } from './core-messages';
import type { Language } from './generated';
import { pickLanguage } from './languages';

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
export type MessageKey = WithoutPlural<keyof typeof english>;
type Messages = Record<string, string>;

const screenMessages = import.meta.glob<Messages>('../locales/*/index.ts', { import: 'default' });
const coreMessages = import.meta.glob<Messages>('../locales/core/*.json', { import: 'default' });

let fromCore = (message: string): string => message;

/** Spanish has a form of its own for round millions, which the ordinary plural serves here. */
function withMillions(messages: Messages): Messages {
  const plurals = Object.entries(messages).filter(([key]) => key.endsWith('_other'));
  return {
    ...Object.fromEntries(plurals.map(([key, text]) => [key.replace(/other$/, 'many'), text])),
    ...messages,
  };
}

/** Loads one language and no other. `null` follows the system. */
export async function startLanguage(chosen: Language | null): Promise<void> {
  const language = chosen ?? pickLanguage(navigator.languages);
  const [messages = {}, core] = await Promise.all([
    screenMessages[`../locales/${language}/index.ts`]?.(),
    coreMessages[`../locales/core/${language}.json`]?.(),
  ]);
  await i18next.init({
    lng: language,
    fallbackLng: false,
    resources: { [language]: { translation: withMillions(messages) } },
    keySeparator: false,
    nsSeparator: false,
    showSupportNotice: false,
    // Messages are only ever shown as text, so escaping would put entities on the screen.
    interpolation: { escapeValue: false },
  });
  if (core) fromCore = coreTranslator(core, (text) => t('app.sentence', { text }));
  document.documentElement.lang = language;
}

/**
 * A message with its `{{placeholders}}` filled. `count` chooses among `key_one`, `key_other` and a language's
 * other plurals. `context` chooses `key_context` in a language that has it.
 */
export function t(
  key: MessageKey,
  values: Record<string, string | number> = {},
  context?: 'feminine',
): string {
  return i18next.t(key, { replace: values, count: values.count as number | undefined, context });
}

/** English text from the core or a room server, in the player's language. */
export function translateCore(message: string): string {
  return fromCore(message);
}

export function currentLanguage(): Language {
  return i18next.language as Language;
}

/** For `Intl`: the app's language, with the system's region where the two agree, as in `en-GB`. */
export function locale(): string {
  const { language } = i18next;
  return navigator.languages.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag)) ?? language;
}

export function formatDate(milliseconds: number): string {
  return new Date(milliseconds).toLocaleDateString(locale(), { dateStyle: 'medium' });
}

export function formatMoment(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatNumber(value: number, decimals = 0): string {
  return value.toLocaleString(locale(), {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/** The values of a message that chooses its plural by a count, and writes that count with separators. */
export function counted(count: number): { count: number; number: string } {
  return { count, number: formatNumber(count) };
}
