import type { PlayNewGame } from '../../ui/src/core/generated';
import { expect, type Phone } from './phone';

/** Opens a new game, by default of chess as White against level 1. */
export async function openGame(phone: Phone, options: Partial<PlayNewGame> = {}) {
  const usual = { variant: 'chess', twoPeople: false, level: 1, side: 'white', timeControl: null } as const;
  const id = await phone.call('play.new', { ...usual, ...options });
  await phone.open(`/play/${id}`);
  await phone.square('a1').waitFor();
  return id;
}

export function moveList(phone: Phone) {
  return phone.page.getByRole('group', { name: 'Moves' }).getByRole('button');
}

/** Plays a move, confirming it if asked to, and waits until the game has this many entries. */
export async function play(phone: Phone, move: string, entries: number, { confirm = false } = {}) {
  await phone.tapMove(move);
  if (confirm) await phone.button(/^Confirm/).tap();
  await expect(moveList(phone)).toHaveCount(entries);
}

/** Drags a real finger through some squares, and lifts it, or has the system interrupt it. */
export async function drag(
  phone: Phone,
  from: string,
  to: string,
  end: 'touchEnd' | 'touchCancel' = 'touchEnd',
) {
  const devtools = await phone.page.context().newCDPSession(phone.page);
  for (const [type, square] of [
    ['touchStart', from],
    ['touchMove', to],
  ] as const) {
    const box = await phone.square(square).boundingBox();
    if (!box) throw new Error(`${square} is not on the screen`);
    await devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }],
    });
  }
  await devtools.send('Input.dispatchTouchEvent', { type: end, touchPoints: [] });
  await devtools.detach();
}
