// A result as a picture for other people. It is always light, and drawn rather than photographed.
import { drawGround, drawPieces } from '../board/canvas';
import { pointOf } from '../board/geometry';
import { piecesFromFen } from '../board/placement';
import type { MemoryResult } from '../core/generated';
import { t } from '../core/i18n';
import { dayText, percentText, roundName, timeText } from './words';

type Pen = CanvasRenderingContext2D;

const [WIDTH, MARGIN, SQUARE] = [1080, 100, 110];
const [PAGE, INK, MUTED, ACCENT, GOOD, MISSED] = [
  '#f5f0e7',
  '#2a231d',
  '#675c50',
  '#1b6a5e',
  '#1d8a4c',
  '#c96a00',
];

function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  width: number,
): void {
  pen.font = `600 ${size}px ${getComputedStyle(document.body).fontFamily}`;
  pen.fillStyle = colour;
  pen.fillText(text, x, y, width);
}

function drawBoard(pen: Pen, { round, missed }: MemoryResult): void {
  drawGround(pen, SQUARE, round.variant);
  Object.assign(pen, { strokeStyle: MISSED, lineWidth: 8 });
  for (const { x, y } of missed.map((square) => pointOf(square, 'south')))
    pen.strokeRect(x * SQUARE + 4, y * SQUARE + 4, SQUARE - 8, SQUARE - 8);
  drawPieces(pen, SQUARE, [round.given ?? '', round.target].flatMap(piecesFromFen), round.variant, 'south');
}

/** A disc for each piece, full if it was right. They give no square away to a friend who has yet to play. */
function drawTally(pen: Pen, { round }: MemoryResult): void {
  const step = (8 * SQUARE) / round.setting.pieces;
  Object.assign(pen, { fillStyle: GOOD, strokeStyle: MISSED, lineWidth: 8 });
  for (let index = 0; index < round.setting.pieces; index++) {
    pen.beginPath();
    pen.arc((index + 0.5) * step, SQUARE / 2, step * 0.38, 0, 2 * Math.PI);
    if (index < round.correct) pen.fill();
    else pen.stroke();
  }
}

/** A PNG, in Base64. It is made at once, as a browser shares only straight after a tap. */
export function pictureOf(result: MemoryResult): string {
  const { round } = result;
  const isDaily = round.source === 'daily';
  const figuresAt = 380 + (isDaily ? SQUARE : 8 * SQUARE) + 80;
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: figuresAt + 150 });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error(t('memory.picture.failed'));
  pen.fillStyle = PAGE;
  pen.fillRect(0, 0, canvas.width, canvas.height);

  const inner = 8 * SQUARE;
  write(pen, `${t('app.name')} · ${t('kind.memory')}`, MARGIN, 120, 44, ACCENT, inner / 2);
  write(pen, percentText(round.accuracy), MARGIN, 310, 170, INK, inner / 2);
  pen.textAlign = 'right';
  write(pen, dayText(round.day), WIDTH - MARGIN, 120, 40, MUTED, inner * 0.45);
  write(pen, roundName(round), WIDTH - MARGIN, 240, 54, INK, inner * 0.45);
  const standing = result.comparison?.isRecord
    ? t('memory.best')
    : t('memory.pieces', { count: round.setting.pieces });
  write(pen, standing, WIDTH - MARGIN, 305, 40, result.comparison?.isRecord ? ACCENT : MUTED, inner * 0.45);

  pen.save();
  pen.translate(MARGIN, 380);
  (isDaily ? drawTally : drawBoard)(pen, result);
  pen.restore();

  pen.textAlign = 'center';
  const figures = [
    [t('memory.correct'), t('memory.outOf', { part: round.correct, total: round.setting.pieces })],
    [t('memory.viewTime'), timeText(round.viewMs)],
    [t('memory.solveTime'), timeText(round.solveMs)],
  ] as const;
  figures.forEach(([name, value], index) => {
    const x = MARGIN + ((index + 0.5) * inner) / 3;
    write(pen, name, x, figuresAt, 36, MUTED, inner * 0.3);
    write(pen, value, x, figuresAt + 70, 56, INK, inner * 0.3);
  });
  return canvas.toDataURL('image/png').split(',').pop() ?? '';
}
