import type { Variant } from '../core/generated';

/** The address of a screen that opens on a position. */
export function positionAddress(
  screen: 'editor' | 'analysis' | 'memory/from',
  variant: Variant,
  fen: string,
): string {
  return `/${screen}?${new URLSearchParams({ variant, fen })}`;
}
