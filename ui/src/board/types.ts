import type { Role, Side } from '../core/generated';

/** `a1` to `h8`. */
export type Square = string;

export type Colour = Side | 'yellow' | 'green' | 'red' | 'blue';

/** Which board is drawn, and with it which pieces. Card chess uses the chess board. */
export type Look = 'chess' | 'makruk';

/** The edge that is nearest to the player: `south` is rank 1, and `west` the a-file. */
export type Edge = 'south' | 'west' | 'north' | 'east';

export interface PieceKind {
  role: Role;
  colour: Colour;
  /** A flipped Bia. */
  promoted?: boolean;
}

export interface BoardPiece extends PieceKind {
  square: Square;
}

export interface Mark {
  square: Square;
  /**
   * `last`, `preview`, `premove` and `check` tint the square. `hint` rings it. `target` is a dot.
   * `correct`, `wrong` and `missed` frame it and add a symbol, so they do not rely on hue.
   */
  kind: 'last' | 'preview' | 'premove' | 'check' | 'hint' | 'target' | 'correct' | 'wrong' | 'missed';
  /** A CSS colour in place of the kind's own. */
  colour?: string;
}

export interface Arrow {
  from: Square;
  to: Square;
  /** A CSS colour. */
  colour?: string;
}

/** How a move was chosen. A swipe counts as a drag. */
export type Gesture = 'tap' | 'drag';
