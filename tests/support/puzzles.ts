// Solving puzzles, with the solutions that the core keeps from the screens.
import { readFileSync } from 'node:fs';
import type { PuzzleRequest, PuzzleTask } from '../../ui/src/core/generated';
import { expect, type Phone } from './phone';
import { moveList } from './play';

export function solutionOf({ id, view }: PuzzleTask): string[] {
  const lines = readFileSync(`core/app/src/puzzles/${view.variant}.tsv`, 'utf8').split('\n');
  return (
    lines
      .find((line) => line.startsWith(id))
      ?.split('\t')
      .pop()
      ?.split(' ') ?? []
  );
}

/** The puzzle that the screen has for this request, as the same one comes until it is tried. */
export async function puzzleInHand(phone: Phone, request: PuzzleRequest) {
  await phone.text(/^Find the winning move/).waitFor();
  const task = await phone.call('puzzles.next', request);
  return { task, solution: solutionOf(task) };
}

export async function playMove(phone: Phone, { view }: PuzzleTask, move: string) {
  await phone.tapMove(move);
  if (view.variant === 'makruk') await phone.button(/^Confirm/).tap();
  else if (move[4]) await phone.button({ q: /queen/i, r: /rook/i, b: /bishop/i }[move[4]] ?? /knight/i).tap();
}

export async function solve(phone: Phone, { task, solution }: { task: PuzzleTask; solution: string[] }) {
  for (const [ply, move] of solution.entries()) {
    if (ply % 2 === 0) await playMove(phone, task, move);
    if (ply % 2 === 1 || ply + 1 === solution.length) await expect(moveList(phone)).toHaveCount(ply + 1);
  }
}

export function wrongMove({ task, solution }: { task: PuzzleTask; solution: string[] }): string {
  return task.view.legal.find(({ uci, san }) => uci !== solution[0] && !/[#=]/.test(san))?.uci ?? '';
}
