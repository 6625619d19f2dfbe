// The computer's level in a stored game, named as it was when the player chose it.
import { LEVELS } from '../cards/players';
import type { GameSummary } from '../core/generated';
import { t } from '../core/i18n';

type Kind = GameSummary['kind'];

/** Card chess stores its levels by number like the others, but shows them by name. */
function cardsName(kind: Kind | null | undefined, level: number): string | undefined {
  const name = kind === 'cards' && LEVELS[level - 1];
  return name ? t(`cards.level.${name}`) : undefined;
}

export function computerName(kind: Kind, level: number): string {
  return cardsName(kind, level) ?? t('library.computer', { level });
}

export function levelName(kind: Kind | null | undefined, level: number): string {
  return cardsName(kind, level) ?? t('library.level', { level });
}
