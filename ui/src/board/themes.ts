// The boards. Each stays light enough for a black piece and the coordinates, even dimmed for the dark theme.
import { settings } from '../core/settings.svelte';
import type { Look } from './types';

export interface BoardTheme {
  ground: string;
  /** Of the dark squares, or in Makruk of the lines. */
  pattern: string;
  hasGrain?: boolean;
}

export const BOARDS = {
  chess: {
    sand: { ground: '#efe0c3', pattern: '#b48f68' },
    wood: { ground: '#eed3a2', pattern: '#bd8550', hasGrain: true },
    forest: { ground: '#ecedd3', pattern: '#7fa065' },
    sea: { ground: '#dfe9ee', pattern: '#7ba1bd' },
    stone: { ground: '#e4e2de', pattern: '#9a9a9c' },
    orchid: { ground: '#f0e4ec', pattern: '#b08cb4' },
  },
  makruk: {
    amber: { ground: '#e5b55f', pattern: '#8a5d1f' },
    wood: { ground: '#cf9a5e', pattern: '#5e3714', hasGrain: true },
    bamboo: { ground: '#e6d5a3', pattern: '#8d7a45', hasGrain: true },
    jade: { ground: '#9dc3a4', pattern: '#3f6b50' },
    clay: { ground: '#dc9474', pattern: '#82402a' },
    sea: { ground: '#a3bfd6', pattern: '#456685' },
  },
} satisfies Record<Look, Record<string, BoardTheme>>;

export type BoardName = keyof typeof BOARDS.chess | keyof typeof BOARDS.makruk;

export function boardsOf(look: Look): [BoardName, BoardTheme][] {
  return Object.entries(BOARDS[look]) as [BoardName, BoardTheme][];
}

/** A name from a later version gets the first board. */
export function themeOf(look: Look): BoardTheme {
  const chosen = boardsOf(look).find(([name]) => name === settings.current[`${look}Board`]);
  return chosen?.[1] ?? (look === 'chess' ? BOARDS.chess.sand : BOARDS.makruk.amber);
}

// The patterns, as paths on a grid of 8 by 8.
export const STEPS = [0, 1, 2, 3, 4, 5, 6, 7];

export const GRID = STEPS.slice(1)
  .map((step) => `M${step} 0v8M0 ${step}h8`)
  .join('');

/** The dark squares with the board upright, and turned on its side. */
export const CHEQUERS = [1, 0].map((parity) =>
  STEPS.flatMap((y) => STEPS.filter((x) => (x + y) % 2 === parity).map((x) => `M${x} ${y}h1v1h-1z`)).join(''),
);

/** Slivers that wander down the board. Sines at odd rates keep them from looking ruled. */
export const GRAIN = Array.from({ length: 46 }, (_, index) => {
  const x = (index + 0.45 * Math.sin(index * 2.3)) * (8 / 45);
  const [sway, width] = [0.3 * Math.sin(index * 0.37), 0.05 + 0.04 * Math.sin(index * 5.1)];
  return `M${x} 0c${sway} 3 ${-sway} 5 0 8h${width / 3}c${width - sway} -3 ${sway + width} -5 0 -8z`;
}).join('');

export const GRAIN_COLOUR = 'rgb(90 45 5 / 8%)';
