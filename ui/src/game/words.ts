// A game's moves and endings in the player's language.
import { squaresOf } from '../board/geometry';
import { pieceName, squareName } from '../board/names';
import { piecesFromFen } from '../board/placement';
import type {
  Declaration,
  GameHistoryEntry,
  GameView,
  MoveText,
  Outcome,
  PerSide,
  Side,
  Variant,
} from '../core/generated';
import { t } from '../core/i18n';
import { notation } from '../core/usual';

export function opposite(side: Side): Side {
  return side === 'white' ? 'black' : 'white';
}

/** A move in the notation that the player chose. */
export function moveLabel({ san, thai }: Pick<MoveText, 'san' | 'thai'>): string {
  return (notation() === 'thai' && thai) || san;
}

/** A move, after what its side must say first: "Stop count + Ra8#". */
export function adviceLabel(move: MoveText & { declaration?: Declaration | null }): string {
  return move.declaration ? `${t(`game.declare.${move.declaration}`)} + ${moveLabel(move)}` : moveLabel(move);
}

type Entry = Pick<GameHistoryEntry, 'played' | 'declaration' | 'side' | 'fen' | 'check'>;

export function entryLabel({ played, declaration, side }: Entry): string {
  if (declaration) return t(`game.declared.${declaration}`, { side: t(`side.${side}`) });
  return played ? moveLabel(played) : '--';
}

/** What a screen reader says of an entry: "white knight from g1 to f3". */
export function spokenEntry(entry: Entry, variant: Variant): string {
  if (!entry.played) return entryLabel(entry);
  const { from, to } = squaresOf(entry.played.uci);
  const moved = piecesFromFen(entry.fen).find((piece) => piece.square === to);
  const piece = moved ? pieceName(moved, variant) : '';
  const values = { piece, from: squareName(from, variant), to: squareName(to, variant) };
  const move = t(entry.played.san.includes('x') ? 'game.said.capture' : 'game.said.move', values);
  return entry.check ? `${move} ${t('game.said.check')}` : move;
}

/** The names that two people at one device gave. */
export type Names = PerSide<string | null>;

/** "You won" for a player with a side of their own, and "White wins" or "Ann wins" otherwise. */
export function resultTitle({ winner }: Outcome, mine?: Side | null, names?: Names): string {
  if (!winner) return t('game.result.draw');
  if (mine) return t(winner === mine ? 'game.result.won' : 'game.result.lost');
  return names?.[winner] ? t('game.result.named', { name: names[winner] }) : t(`game.result.${winner}`);
}

export function turnText({ turn, check }: GameView, mine: Side | null, names?: Names): string {
  const whose = mine === turn ? 'you' : names?.[turn] ? 'named' : turn;
  return t(check ? `game.inCheck.${whose}` : `game.toMove.${whose}`, { name: names?.[turn] ?? '' });
}

/** "2½". */
export function scoreText(halfPoints: number): string {
  return `${halfPoints === 1 ? '' : Math.floor(halfPoints / 2)}${halfPoints % 2 ? '½' : ''}`;
}

export function resultReason({ winner, reason }: Outcome): string {
  if (reason === 'timeout' && !winner) return t('game.reason.timeoutDraw');
  return t(`game.reason.${reason}`, { loser: winner ? t(`side.${opposite(winner)}`) : '' });
}

/** "1:00:00", "4:59", and tenths in the last ten seconds. */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  if (seconds < 10) return `0:0${seconds}.${Math.floor(milliseconds / 100) % 10}`;
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes}:${two(seconds)}`
    : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

/** How long `clockText` stays the same, so that a clock wakes the page no more often than it must. */
export function untilClockChanges(milliseconds: number): number {
  const step = milliseconds < 10_000 ? 100 : 1000;
  return milliseconds > 0 ? Math.floor(milliseconds % step) + 1 : 1000;
}
