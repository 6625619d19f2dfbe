// Playing memory rounds.
import { piecesFromFen } from '../../ui/src/board/placement';
import type { MemoryStartRequest, Side } from '../../ui/src/core/generated';
import { expect, type Phone } from './phone';

export interface Seen {
  square: string;
  piece: string;
}

export const occupied = (phone: Phone) => phone.page.locator('[data-square][aria-label*=","]');

/**
 * Starts a round, reads its position as a screen reader would, and then skips, or does `meanwhile`.
 * The news that the position is painted is held back until then, so no test races the viewing clock.
 */
export async function memorise(
  phone: Phone,
  start: () => Promise<unknown>,
  meanwhile: () => Promise<unknown> = () => phone.button('I’m ready').tap(),
): Promise<Seen[]> {
  const release = await phone.face.hold('memory.shown', start);
  const labels = await occupied(phone).evaluateAll((squares) =>
    squares.map((square) => square.ariaLabel ?? ''),
  );
  await meanwhile();
  await phone.face.answered('memory.hide', release);
  return labels.map((label) => ({ square: label.slice(0, 2), piece: label.slice(4) }));
}

export async function rebuild(phone: Phone, pieces: Seen[]) {
  for (const { square, piece } of pieces) {
    await phone.button(piece).tap();
    await phone.square(square).tap();
    await phone.expectPiece(square, piece);
  }
}

export async function slide(phone: Phone, name: 'Pieces' | 'Time to look', value: number) {
  await phone.page.getByRole('slider', { name }).fill(String(value));
}

/** Sets a scene: a chess round in which only the first `correct` pieces are put back. */
export async function playThroughCore(phone: Phone, pieces: number, correct: number) {
  const request: MemoryStartRequest = { source: 'dealt', variant: 'chess', setting: { pieces, seconds: 10 } };
  const { uid, board } = await phone.call('memory.start', request);
  await phone.call('memory.shown', { uid });
  await phone.call('memory.hide', { uid });
  for (const { square, role, colour } of piecesFromFen(board).slice(0, correct))
    await phone.call('memory.place', { uid, square, piece: { side: colour as Side, role, promoted: false } });
  await phone.call('memory.submit', { uid });
}

export async function submit(phone: Phone, accuracy: number) {
  await phone.button('Submit').tap();
  await expect(phone.page.locator('main strong').first()).toHaveText(`${accuracy}%`);
}
