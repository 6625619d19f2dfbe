// How a stored game is named in the library and in its review.
import type { GameSummary, LibraryEntry, LibraryTitles, Side } from '../core/generated';
import { formatDate, t } from '../core/i18n';
import { CARDS_LEVELS } from '../game/levels';
import { LEVELS } from '../game/opponents';
import { computerName } from '../game/summary';

export function playerName(game: GameSummary, side: Side): string {
  if (game[side]) return game[side];
  if (game.side === side) return t('library.you');
  return game.side && game.level ? computerName(game.kind, game.level) : t(`side.${side}`);
}

export function titleOf(game: GameSummary): string {
  if (game.white ?? game.black)
    return t('library.pairing', { white: playerName(game, 'white'), black: playerName(game, 'black') });
  if (game.mode === 'computer' && game.level) return computerName(game.kind, game.level);
  return t(`library.untitled.${game.mode}`);
}

/** What `titleOf` says, for the core's search. */
export function titles(): LibraryTitles {
  const modes = ['computer', 'local', 'online', 'imported', 'practice'] as const;
  return {
    computer: t('library.computer', { level: '#' }),
    opponents: Object.fromEntries(LEVELS.map((level) => [level, computerName('chess', level)])),
    cardLevels: CARDS_LEVELS.map((level) => t(`cards.level.${level}`)),
    untitled: Object.fromEntries(modes.map((mode) => [mode, t(`library.untitled.${mode}`)])),
  };
}

/** A PGN date that is known only in part, or is no day of the calendar, is shown as the file has it. */
export function dateOf({ date, mode, updatedAt }: Pick<LibraryEntry, 'date' | 'mode' | 'updatedAt'>): string {
  if (!date) return mode === 'imported' ? '' : formatDate(updatedAt);
  const [, year = 0, month = 0, day = 0] = (/^(\d{4})\.(\d\d)\.(\d\d)$/.exec(date) ?? []).map(Number);
  const found = new Date(year, month - 1, day);
  const exists = found.getFullYear() === year && found.getMonth() === month - 1 && found.getDate() === day;
  return exists ? formatDate(found.getTime()) : date.replace(/(\.\?\?)+$/, '');
}

export function resultOf({ result, side, kind }: GameSummary): { text: string; tone: string } {
  if (result === null) return { text: t('library.outcome.in-progress'), tone: 'open' };
  if (result === '*') return { text: t('library.noResult'), tone: 'plain' };
  if (result === '1/2-1/2')
    return { text: side || kind === 'cards' ? t('library.outcome.drawn') : '½–½', tone: 'plain' };
  const winner = result === '1-0' ? 'white' : 'black';
  if (!side)
    return {
      text: kind === 'cards' ? t(`library.teamWon.${winner}`) : result.replace('-', '–'),
      tone: 'plain',
    };
  const outcome = side === winner ? 'won' : 'lost';
  return { text: t(`library.outcome.${outcome}`), tone: outcome };
}

/** A game in progress is played on, and a finished one is reviewed. */
export function addressOf({ id, kind, result }: GameSummary): string {
  if (kind === 'cards') return `#/cards/${id}`;
  return result === null ? `#/play/${id}` : `#/review/${id}`;
}
