// Pieces and boards on a canvas. A list cannot make 32 SVG elements for each new row and still scroll smoothly.
import { pointOf } from './geometry';
import type { PieceSet } from './sets/shapes';
import { artOf, COLOUR_MARKS, isDark, setOf, SHADE } from './style';
import { CHEQUERS, GRAIN, GRAIN_COLOUR, GRID, themeOf } from './themes';
import type { BoardPiece, Edge, Look, PieceKind } from './types';

type Pen = CanvasRenderingContext2D;

const sprites = new Map<string, HTMLCanvasElement>();

function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--piece-${name}`);
}

function spriteOf(piece: PieceKind, set: PieceSet, size: number): HTMLCanvasElement {
  const { colour } = piece;
  const { shapes, shade = '', lines = '' } = artOf(piece, set);
  const key = [size, colour, ...shapes, lines].join();
  const known = sprites.get(key);
  if (known) return known;

  const sprite = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = sprite.getContext('2d');
  if (!pen) return sprite;
  pen.scale(size / 100, size / 100);
  Object.assign(pen, {
    fillStyle: colour === 'white' || colour === 'black' ? set[colour] : token(colour),
    strokeStyle: token('edge'),
    lineWidth: set.edgeWidth,
    lineJoin: 'round',
    lineCap: 'round',
  });
  for (const shape of [...shapes, COLOUR_MARKS[colour] ?? ''].map((text) => new Path2D(text))) {
    pen.fill(shape);
    pen.stroke(shape);
  }
  pen.fillStyle = SHADE;
  pen.fill(new Path2D(shade));
  if (isDark(piece)) pen.strokeStyle = token('detail');
  pen.stroke(new Path2D(lines));
  sprites.set(key, sprite);
  return sprite;
}

/** From the pen's origin, with squares of `size` pixels. */
export function drawPieces(pen: Pen, size: number, pieces: BoardPiece[], look: Look, bottom: Edge): void {
  const set = setOf(look);
  for (const piece of pieces) {
    const { x, y } = pointOf(piece.square, bottom);
    pen.drawImage(spriteOf(piece, set, size), x * size, y * size);
  }
}

/** The player's board, upright and never dimmed. */
export function drawGround(pen: Pen, size: number, look: Look): void {
  const { ground, pattern, hasGrain } = themeOf(look);
  const whole = new Path2D('M0 0h8v8H0z');
  pen.save();
  pen.scale(size, size);
  pen.clip(whole);
  pen.fillStyle = ground;
  pen.fill(whole);
  Object.assign(pen, { fillStyle: pattern, strokeStyle: pattern, lineWidth: 0.025 });
  if (look === 'makruk') pen.stroke(new Path2D(GRID));
  else pen.fill(new Path2D(CHEQUERS[0]));
  pen.fillStyle = GRAIN_COLOUR;
  if (hasGrain) pen.fill(new Path2D(GRAIN));
  pen.restore();
}
