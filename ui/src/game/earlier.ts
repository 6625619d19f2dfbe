import type { GameView, Piece } from '../core/generated';

const isSame = (one: Piece, other: Piece): boolean =>
  one.role === other.role && one.promoted === other.promoted;

/** What the board and the players' bars showed after an entry of the history, or with -1 at the start. */
export function earlierView(game: GameView, index: number): GameView {
  const start = { fen: game.startFen, check: null, count: game.startCount, lead: 0 };
  const { fen, check, count, lead } = game.history[index] ?? start;
  const captured = { white: [...game.captured.white], black: [...game.captured.black] };
  for (const { side, taken } of game.history.slice(index + 1)) {
    if (taken)
      captured[side].splice(
        captured[side].findIndex((piece) => isSame(piece, taken)),
        1,
      );
  }
  const turn = fen.split(' ')[1] === 'b' ? 'black' : 'white';
  return { ...game, fen, check, count, lead, captured, turn, outcome: null };
}
