// How a piece looks, for both ways of drawing one: as SVG, and on a canvas.
import { settings } from '../core/settings.svelte';
import * as classic from './sets/classic';
import * as modern from './sets/modern';
import { circle, type Art, type PieceSet } from './sets/shapes';
import * as wooden from './sets/wooden';
import type { Colour, Look, PieceKind } from './types';

export const SETS = { classic, wooden, modern };
export type SetName = keyof typeof SETS;
export const SET_NAMES = Object.keys(SETS) as SetName[];

export const SHADE = 'rgb(40 16 0 / 20%)';

/** Card chess colours differ by this mark as well as by hue. It keeps to the one corner that no coordinate has. */
export const COLOUR_MARKS: Partial<Record<Colour, string>> = {
  yellow: circle(82, 81, 11),
  red: 'M82 67l14 14-14 14-14-14z',
  green: 'M82 68l14 24H68z',
  blue: 'M72 71h21v21H72z',
};

/** A name from a later version gets the first set. */
export function setNameOf(look: Look): SetName {
  return SET_NAMES.find((name) => name === settings.current[`${look}Set`]) ?? 'classic';
}

export function setOf(look: Look): PieceSet {
  const shapes = settings.current.makrukPieces === 'chess-shaped' ? 'chess' : look;
  return SETS[setNameOf(shapes)][shapes];
}

export function artOf({ role, promoted }: PieceKind, set: PieceSet): Art {
  return set.art[promoted ? 'promoted' : role];
}

export function isDark({ colour }: PieceKind): boolean {
  return ['black', 'green', 'blue'].includes(colour);
}
