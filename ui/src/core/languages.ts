import type { Language } from './generated';

/** Each in its own words, so that a player can find theirs from any other. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  es: 'Español',
  fil: 'Filipino',
  hr: 'Hrvatski',
  hi: 'हिन्दी',
  th: 'ไทย',
};

/** The first of the system's languages that Chatur speaks, or else English. */
export function pickLanguage(systemTags: readonly string[]): Language {
  const codes = systemTags.map((tag) =>
    tag
      .toLowerCase()
      .replace(/[-_].*/, '')
      .replace(/^tl$/, 'fil'),
  );
  return codes.find((code): code is Language => Object.keys(LANGUAGE_NAMES).includes(code)) ?? 'en';
}
