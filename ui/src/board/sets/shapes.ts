// What the pieces are drawn with, on a 100 by 100 grid. Every piece leaves its four corners free for coordinates.
import type { Role } from '../../core/generated';

export interface Art {
  /** Filled and outlined in order. */
  shapes: string[];
  /** Darkens the side away from the light. */
  shade?: string;
  /** Drawn over the rest. */
  lines?: string;
}

export interface PieceSet {
  /** `promoted` is the flipped Bia. */
  art: Record<Role | 'promoted', Art>;
  /** In hundredths of a square. */
  edgeWidth: number;
  white: string;
  black: string;
}

export function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** A bar with round ends, centred on the piece. */
export function bar(top: number, width: number, height: number): string {
  const [radius, straight] = [height / 2, width - height];
  const end = `a${radius} ${radius} 0 0 1 0`;
  return `M${50 - straight / 2} ${top}h${straight}${end} ${height}h${-straight}${end} ${-height}z`;
}

/** A point of a profile, and how the line bends on its way there. */
type Step = [radius: number, y: number, bendRadius?: number, bendY?: number];
export type Profile = Step[];

/** Down the profile on the right, and back up with its radii times `back`. */
function outline(profile: Profile, back: number): string {
  const segment = ([radius, y]: Step, [, , bendRadius, bendY]: Step, scale: number): string =>
    `${bendRadius === undefined ? 'L' : `Q${50 + bendRadius * scale} ${bendY} `}${50 + radius * scale} ${y}`;
  const down = profile.map((step) => segment(step, step, 1));
  const up = profile.map((step, index) => segment(step, profile[index + 1] ?? [0, 0], back)).reverse();
  return `M${[...down, ...up].join('').slice(1)}z`;
}

/** A shape that is the same on both sides. */
export function mirrored(...profile: Profile): string {
  return outline(profile, -1);
}

/** A piece off a lathe, from parts that lie one above the other. */
export function turned(...parts: Profile[]): Art {
  return {
    shapes: parts.map((part) => outline(part, -1)),
    shade: parts.map((part) => outline(part, 0.4)).join(''),
  };
}

/** For Makruk in a chess set: a pawn with a small crown, so that it is never taken for the Met. */
export function crowned(pawn: Art): Art {
  return { ...pawn, shapes: ['M37 26l-4-17 10 8 7-11 7 11 10-8-4 17z', ...pawn.shapes] };
}
