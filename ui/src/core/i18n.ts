import i18next from 'i18next';
import type english from '../locales/en';
import type { Language } from './generated';
import { pickLanguage } from './languages';

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
export type MessageKey = WithoutPlural<keyof typeof english>;
type Messages = Record<string, string>;

const catalogues = import.meta.glob<Messages>('../locales/*/index.ts', { import: 'default' });

// A look-up in i18next, or a new number format, is slow enough to delay a tap.
const lookedUp = new Map<string, string>();
let numberFormats: Intl.NumberFormat[] = [];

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
  const messages = (await catalogues[`../locales/${language}/index.ts`]?.()) ?? {};
  await i18next.init({
    lng: language,
    fallbackLng: false,
    resources: { [language]: { translation: withMillions(messages) } },
    keySeparator: false,
    nsSeparator: false,
    showSupportNotice: false,
  });
  lookedUp.clear();
  numberFormats = [];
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
  const count = values.count as number | undefined;
  const name = `${key} ${count} ${context}`;
  const message = lookedUp.get(name) ?? i18next.t(key, { count, context, skipInterpolation: true });
  lookedUp.set(name, message);
  // In one pass, as i18next would take a player's own "{{name}}" for the next placeholder.
  return message.replace(/\{\{(\w+)\}\}/g, (placeholder, field: string) => `${values[field] ?? placeholder}`);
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
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return (numberFormats[decimals] ??= new Intl.NumberFormat(locale(), digits)).format(value);
}

/** The values of a message that chooses its plural by a count, and writes that count with separators. */
export function counted(count: number): { count: number; number: string } {
  return { count, number: formatNumber(count) };
}

/** "+12", "−7" or "0". */
export function signed(change: number): string {
  return `${change > 0 ? '+' : change < 0 ? '−' : ''}${formatNumber(Math.abs(change))}`;
}
