// Which boards the player has flipped. The core keeps the list, so that each stays so after a restart.
import { SvelteSet } from 'svelte/reactivity';
import { attempt } from './notices.svelte';
import { call } from './transport';

const flipped = new SvelteSet<string>();

export function adoptFlips(boards: string[]): void {
  for (const board of boards) flipped.add(board);
}

/** A stored game has one name, at the table and in its review. */
export const boardOfGame = (id: number): string => `game/${id}`;

export function isFlipped(board: string): boolean {
  return flipped.has(board);
}

export function setFlipped(board: string, isOn: boolean): void {
  if (isOn === isFlipped(board)) return;
  if (isOn) flipped.add(board);
  else flipped.delete(board);
  void attempt(call('app.setFlipped', { board, flipped: isOn }));
}

export function flip(board: string): void {
  setFlipped(board, !isFlipped(board));
}
