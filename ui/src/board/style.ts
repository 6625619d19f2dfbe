// How a piece looks, for both ways of drawing one: as SVG, and as a sprite.
import { settings } from '../core/settings.svelte';
import { CHESS_ART, CROWNED_PAWN, FLIPPED_BIA, MAKRUK_ART, type Art } from './art';
import type { Look, PieceKind } from './types';

/** In hundredths of a square. */
export const EDGE_WIDTH = 3.2;

export function artOf({ role, promoted }: PieceKind, look: Look): Art {
  const thai = look === 'makruk' && settings.current.makrukPieces === 'thai';
  if (promoted) return thai ? FLIPPED_BIA : CROWNED_PAWN;
  return (thai ? MAKRUK_ART : CHESS_ART)[role];
}

export function isDark({ colour }: PieceKind): boolean {
  return ['black', 'green', 'blue'].includes(colour);
}
