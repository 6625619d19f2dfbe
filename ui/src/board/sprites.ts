// Pieces as small bitmaps. A list cannot make 32 SVG elements for each new row and still scroll smoothly.
import { COLOUR_MARKS } from './art';
import { pointOf } from './geometry';
import { artOf, EDGE_WIDTH, isDark } from './style';
import type { BoardPiece, Edge, Look } from './types';

/** The pixels of one square, which is enough for a thumbnail on the densest screen. */
export const SPRITE_SIZE = 24;

const sprites = new Map<string, HTMLCanvasElement>();

function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--piece-${name}`);
}

function spriteOf(piece: BoardPiece, look: Look): HTMLCanvasElement {
  const { shapes, lines = '' } = artOf(piece, look);
  const key = piece.colour + shapes.join();
  const known = sprites.get(key);
  if (known) return known;
  const sprite = Object.assign(document.createElement('canvas'), { width: SPRITE_SIZE, height: SPRITE_SIZE });
  const pen = sprite.getContext('2d');
  if (!pen) return sprite;
  pen.scale(SPRITE_SIZE / 100, SPRITE_SIZE / 100);
  Object.assign(pen, {
    fillStyle: token(piece.colour),
    strokeStyle: token('edge'),
    lineWidth: EDGE_WIDTH,
    lineJoin: 'round',
  });
  for (const shape of [...shapes, COLOUR_MARKS[piece.colour] ?? ''].map((text) => new Path2D(text))) {
    pen.fill(shape);
    pen.stroke(shape);
  }
  if (isDark(piece)) pen.strokeStyle = token('detail');
  pen.stroke(new Path2D(lines));
  sprites.set(key, sprite);
  return sprite;
}

/** `canvas` is eight sprites wide and high. */
export function drawPieces(canvas: HTMLCanvasElement, pieces: BoardPiece[], look: Look, bottom: Edge): void {
  const pen = canvas.getContext('2d');
  pen?.clearRect(0, 0, canvas.width, canvas.height);
  for (const piece of pieces) {
    const { x, y } = pointOf(piece.square, bottom);
    pen?.drawImage(spriteOf(piece, look), x * SPRITE_SIZE, y * SPRITE_SIZE);
  }
}
