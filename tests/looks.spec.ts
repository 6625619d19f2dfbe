// Boards, piece sets, coordinates, and the board's size.
import type { Page } from '@playwright/test';
import { openTable } from './support/cards';
import { expect, test, type Phone } from './support/phone';
import { moveList, openGame, play } from './support/play';
import { SMALL } from './support/screens';

const SETS = ['classic', 'wooden', 'modern'];

const radios = ({ page }: Phone, group: string) =>
  page.getByRole('group', { name: group, exact: true }).getByRole('radio');
const picture = ({ page }: Phone) => page.locator('.picture').first();

async function change(phone: Phone, changes: object) {
  const { settings } = await phone.call('backup.status', {});
  await phone.call('settings.save', { ...settings, ...changes });
  await phone.page.reload();
  await phone.square('a1').waitFor();
}

for (const [variant, name] of [
  ['chess', 'Chess'],
  ['makruk', 'Makruk'],
] as const) {
  test(`${variant} has six boards and three sets, which show at once and outlast a restart`, async ({
    phone,
  }) => {
    await phone.button('Settings').tap();
    await phone.link('Boards and pieces').tap();
    await phone.page.getByRole('radio', { name, exact: true }).tap();
    await expect(radios(phone, 'Board')).toHaveCount(6);
    await expect(radios(phone, 'Pieces')).toHaveCount(variant === 'chess' ? 3 : 4);
    await phone.inspect(`looks-${variant}`);

    const previews = new Set<string>();
    for (const radio of [
      ...(await radios(phone, 'Board').all()),
      ...(await radios(phone, 'Pieces').all()).slice(1),
    ]) {
      await phone.tapAfterPause(radio);
      await expect(radio).toBeChecked();
      await expect(picture(phone)).toBeInViewport({ ratio: 0.45 });
      previews.add(await picture(phone).innerHTML());
      await phone.photograph(`looks-${variant}-${previews.size}`);
    }
    expect(previews.size).toBe(variant === 'chess' ? 8 : 9);

    await radios(phone, 'Board').nth(1).tap();
    await phone.face.answered('settings.save', () => radios(phone, 'Pieces').nth(1).tap());
    const look = async () => [
      await picture(phone).locator('svg').first().innerHTML(),
      await picture(phone).locator('.piece svg').first().getAttribute('stroke-width'),
    ];
    const chosen = await look();
    await phone.restart();
    await openGame(phone, { variant });
    expect(await look()).toEqual(chosen);
    await phone.inspect(`wooden-${variant}`);
  });
}

/** Runs in the page: a piece as it is drawn at some size, as the shade of each pixel from 0 for none to 2 for a line. */
function installRaster(page: Page) {
  return page.evaluate(() => {
    const raster = (piece: Element, size: number) => {
      const pen = new OffscreenCanvas(size, size).getContext('2d');
      if (!pen) throw new Error('no canvas');
      pen.scale(size / 100, size / 100);
      for (const path of piece.querySelectorAll('path:not([stroke=none])')) {
        const [shape, { fill, strokeWidth }] = [
          new Path2D(path.getAttribute('d') ?? ''),
          getComputedStyle(path),
        ];
        Object.assign(pen, {
          fillStyle: '#800000',
          strokeStyle: '#ff0000',
          lineWidth: parseFloat(strokeWidth),
          lineJoin: 'round',
        });
        if (fill !== 'none') pen.fill(shape);
        pen.stroke(shape);
      }
      const { data } = pen.getImageData(0, 0, size, size);
      return Array.from({ length: size * size }, (_, at) =>
        data[4 * at + 3] < 128 ? 0 : data[4 * at] < 192 ? 1 : 2,
      );
    };
    Object.assign(window, { raster });
  });
}
type Rastering = typeof window & { raster: (piece: Element, size: number) => number[] };

const EVERY_KIND = { chess: '7k/8/8/8/8/8/P7/RNBQK3 w', makruk: '7k/8/M~7/8/8/P7/8/RNSKM3 w' };

test('within each set, every two kinds of piece differ clearly at 40 px', async ({ phone }) => {
  for (const variant of ['chess', 'makruk'] as const) {
    await openGame(phone, { variant, twoPeople: true, fen: EVERY_KIND[variant] });
    for (const set of [...SETS, ...(variant === 'makruk' ? ['chess-shaped'] : [])]) {
      const isChessShaped = set === 'chess-shaped';
      await change(phone, { [`${variant}Set`]: set, makrukPieces: isChessShaped ? set : 'thai' });
      await installRaster(phone.page);
      const { kinds, least } = await picture(phone).evaluate((board) => {
        const drawings = [...board.querySelectorAll('.piece svg:not(.dark)')].map((piece) =>
          (window as Rastering).raster(piece, 40),
        );
        const shares = drawings.flatMap((one, index) =>
          drawings.slice(0, index).map((other) => {
            const covered = one.filter((shade, at) => shade + other[at] > 0).length;
            return one.filter((shade, at) => shade !== other[at]).length / covered;
          }),
        );
        return { kinds: drawings.length, least: Math.min(...shares) };
      });
      expect.soft(kinds).toBe(variant === 'chess' ? 6 : 7);
      expect.soft(least, `${variant}, ${set}`).toBeGreaterThan(0.14);
    }
  }
});

/** The coordinates whose ink any piece on the board would touch, were it to stand on their square. */
async function coveredCoordinates(phone: Phone) {
  await installRaster(phone.page);
  await phone.page.evaluate(() => document.fonts.ready);
  return picture(phone).evaluate((board) => {
    const SIZE = 100;
    const drawings = [...board.querySelectorAll('.piece svg')].map((piece) => {
      const drawing = (window as Rastering).raster(piece, SIZE);
      return getComputedStyle(piece).transform === 'none' ? drawing : drawing.reverse();
    });
    const letters = [...board.querySelectorAll<SVGTextElement>('[data-coordinates] text')];
    if (letters.length !== 16) throw new Error('the board has no coordinates');
    const isCovered = (letter: SVGTextElement) => {
      const pen = new OffscreenCanvas(SIZE, SIZE).getContext('2d');
      if (!pen) throw new Error('no canvas');
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(letter);
      pen.font = `${fontWeight} ${10 * parseFloat(fontSize)}px ${fontFamily}`;
      const [x, y] = ['x', 'y'].map((name) => (Number(letter.getAttribute(name)) % 10) * 10);
      pen.fillText(letter.textContent, x, y);
      const { data } = pen.getImageData(0, 0, SIZE, SIZE);
      return drawings.some((drawing) => drawing.some((shade, at) => shade > 0 && data[4 * at + 3] > 127));
    };
    return letters.filter(isCovered).map((letter) => letter.textContent);
  });
}

test('no piece or team mark of any set reaches a coordinate, in either script or facing either way', async ({
  phone,
}) => {
  for (const set of SETS) {
    for (const variant of ['chess', 'makruk'] as const) {
      await openGame(phone, { variant, twoPeople: true });
      await change(phone, { [`${variant}Set`]: set, faceToFace: true, notation: 'san' });
      expect.soft(await coveredCoordinates(phone), `${variant}, ${set}`).toEqual([]);
    }
    await change(phone, { notation: 'thai' });
    expect.soft(await coveredCoordinates(phone), `Thai, ${set}`).toEqual([]);
    await openTable(phone, { players: [null, 'beginner', 'beginner', 'beginner'] });
    await phone.expectPiece('b1', 'yellow king');
    expect.soft(await coveredCoordinates(phone), `cards, ${set}`).toEqual([]);
    await phone.photograph(`cards-${set}`);
  }
});

test('the board is dimmer in the dark theme', async ({ phone }) => {
  const brightness = async (colorScheme: 'light' | 'dark') => {
    await phone.page.emulateMedia({ colorScheme });
    await expect(phone.page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const png = (await phone.square('e4').screenshot()).toString('base64');
    return phone.page.evaluate(async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const pen = new OffscreenCanvas(40, 40).getContext('2d');
      pen?.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
      return pen?.getImageData(20, 20, 1, 1).data[1] ?? NaN;
    }, png);
  };
  for (const variant of ['chess', 'makruk'] as const) {
    await openGame(phone, { variant });
    expect(await brightness('dark')).toBeLessThan(0.85 * (await brightness('light')));
  }
});

test('on short screens the board keeps the full width, and a move needs no scrolling', async ({ phone }) => {
  const expectWhole = async (name: string, width: number, needed: string) => {
    const board = phone.page.locator('main > .board');
    await expect(phone.button(needed)).toBeInViewport({ ratio: 1 });
    await expect(board).toBeInViewport({ ratio: 1 });
    expect(await board.boundingBox()).toMatchObject({ x: 0, width, height: width });
    await phone.photograph(`short-${name}-${width}`);
  };
  for (const [width, height] of [
    [320, 568],
    [360, 560],
    [375, 553],
  ]) {
    await phone.useScreen({ ...SMALL, width, height });
    await openGame(phone, {
      variant: 'makruk',
      twoPeople: true,
      timeControl: { initialSeconds: 600, incrementSeconds: 0 },
    });
    await play(phone, 'e3e4', 1, { confirm: true });
    await expectWhole('game', width, 'Menu');
    for (const clock of await phone.page.getByRole('timer').all())
      await expect(clock).toBeInViewport({ ratio: 1 });
    await moveList(phone).first().scrollIntoViewIfNeeded();

    await openTable(phone, { players: [null, 'beginner', 'beginner', 'beginner'] });
    await expectWhole('cards', width, 'queen card');
    await phone.open('/course/chess');
    await expectWhole('lesson', width, 'Skip');
  }
});
