// Puts the core's typed reasons into the player's language.
import type { RefusalReason, RoomsRefusal } from './generated';
import { t } from './i18n';

/** A reason's key names its message. A fact is shown as it is, unless it is a reason itself. */
export function explain({ key, ...facts }: RefusalReason): string {
  const entries: [string, RefusalReason | string | number][] = Object.entries(facts);
  const values = entries.map(([name, fact]) => [name, typeof fact === 'object' ? explain(fact) : fact]);
  return t(`refusal.${key}`, Object.fromEntries(values));
}

/** A room server's reason is a phrase, so it gets a capital and the language's full stop. */
export function serverSentence({ reason }: RoomsRefusal): string {
  const phrase = explain(reason);
  return t('app.sentence', { text: phrase.charAt(0).toUpperCase() + phrase.slice(1) });
}
