// Turns one finger's or the mouse's events into taps and drags.
import { distance, squareAt, type Point } from './geometry';
import type { Edge, Square } from './types';

/** A finger that strays less than this, in squares, has tapped, even if it crossed a line. */
const WOBBLE = 0.3;

export interface PointerHandlers {
  bottom(): Edge;
  /** Returns whether the square holds a piece that can be dragged. */
  press(square: Square): boolean;
  tap(square: Square): void;
  /** The piece is in the air at a point, or with no point has been let go. */
  drag(from: Square, at?: Point): void;
  /** `to` is `undefined` off the board. */
  drop(from: Square, to: Square | undefined): void;
}

interface Press {
  pointer: number;
  square: Square;
  start: Point;
  draggable: boolean;
  moving: boolean;
}

export class PointerTracker {
  #press: Press | undefined;

  constructor(private readonly handlers: PointerHandlers) {}

  down(pointer: number, start: Point): void {
    const square = squareAt(start, this.handlers.bottom());
    if (!square || (this.#press && this.#press.pointer !== pointer)) return;
    this.#press = { pointer, square, start, draggable: this.handlers.press(square), moving: false };
  }

  move(pointer: number, at: Point): void {
    const press = this.#press;
    if (press?.pointer !== pointer || !press.draggable) return;
    press.moving ||= distance(press.start, at) >= WOBBLE;
    if (press.moving) this.handlers.drag(press.square, at);
  }

  up(pointer: number, at: Point): void {
    const press = this.#press;
    if (press?.pointer !== pointer) return;
    this.cancel(pointer);
    const end = distance(press.start, at) < WOBBLE ? press.square : squareAt(at, this.handlers.bottom());
    if (end === press.square) this.handlers.tap(end);
    else if (press.draggable) this.handlers.drop(press.square, end);
  }

  cancel(pointer: number): void {
    if (this.#press?.pointer !== pointer) return;
    this.handlers.drag(this.#press.square);
    this.#press = undefined;
  }
}
