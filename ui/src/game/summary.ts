// A stored game's level and length, in the same words in every list.
import type { GameSummary } from '../core/generated';
import { t } from '../core/i18n';
import { CARDS_LEVELS } from './levels';
import { levelNumber, opponentName } from './opponents';

type Kind = GameSummary['kind'];

/** Card chess stores its levels by number like the others, but shows them by name. */
function cardsName(kind: Kind | null | undefined, level: number): string | undefined {
  const name = kind === 'cards' && CARDS_LEVELS[level - 1];
  return name ? t(`cards.level.${name}`) : undefined;
}

export function computerName(kind: Kind, level: number): string {
  return (
    cardsName(kind, level) ?? t('opponent.atLevel', { name: opponentName(level), level: levelNumber(level) })
  );
}

/** Without a kind of game, the level may be card chess's too, and so goes by its number. */
export function levelName(kind: Kind | null | undefined, level: number): string {
  return kind ? computerName(kind, level) : t('library.level', { level: levelNumber(level) });
}

export function lengthOf({ kind, plies }: GameSummary): string {
  return kind === 'cards'
    ? t('library.turns', { count: plies })
    : t('library.moves', { count: Math.ceil(plies / 2) });
}
