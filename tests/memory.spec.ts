import { readFileSync } from 'node:fs';
import { memorise, occupied, rebuild, slide, submit, type Seen } from './support/memory';
import { expect, test, type Phone } from './support/phone';

const marks = (phone: Phone, kind: string) => phone.page.locator(`[data-mark^="${kind} "]`);
const start = (phone: Phone) => () => phone.button('Start').tap();

function emptySquares(seen: Seen[]) {
  const squares = [...'abcdefgh'].flatMap((file) => [`${file}4`, `${file}5`]);
  return squares.filter((name) => !seen.some(({ square }) => square === name));
}

/** Where the board is at each size that the app is designed for. */
async function boardPlaces(phone: Phone) {
  const places = [];
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [1024, 768],
    [360, 640],
  ]) {
    await phone.page.setViewportSize({ width, height });
    places.push(await phone.page.getByRole('group', { name: 'Board' }).boundingBox());
  }
  return places;
}

test('a ranked round and a custom one, with a restart in between @main', async ({ phone }) => {
  await phone.link(/^Memory/).tap();
  await phone.button(/^Medium/).tap();
  await slide(phone, 'Time to look', 32);
  await expect(phone.page.getByText('Ranked under Medium')).toBeVisible();
  await phone.inspect('memory-setup');

  let placesInView: Awaited<ReturnType<typeof boardPlaces>> = [];
  const seen = await memorise(phone, start(phone), async () => {
    placesInView = await boardPlaces(phone);
    await phone.inspect('memory-view');
    await phone.button('I’m ready').tap();
  });
  expect(seen).toHaveLength(6);
  await expect(phone.button('Submit')).toBeVisible();
  await expect(occupied(phone)).toHaveCount(0);
  expect(await boardPlaces(phone)).toEqual(placesInView);
  expect(placesInView.at(-1)).toMatchObject({ x: 0, width: 360 });

  const strays = emptySquares(seen).map((square) => ({ square, piece: 'black rook' }));
  await rebuild(phone, [...seen.slice(1), ...strays.slice(0, 3)]);
  await phone.square(strays[0].square).tap();
  await expect(phone.text(/7 of 6 placed/)).toBeVisible();
  await phone.inspect('memory-rebuild');
  await submit(phone, 73);

  await expect(phone.text('You remembered most of it.')).toBeVisible();
  await expect(marks(phone, 'missed')).toHaveAttribute('data-mark', `missed ${seen[0].square}`);
  await expect(marks(phone, 'wrong')).toHaveCount(2);
  await phone.inspect('memory-result');
  await phone.button('Enlarge the original').tap();
  const enlarged = phone.page.getByRole('dialog').getByRole('img', { name: /correct/ });
  await expect(enlarged).toHaveAccessibleName(new RegExp(`${seen[0].square}, ${seen[0].piece}, missed`));
  await phone.page.getByRole('radio', { name: 'Your answer' }).tap();
  await expect(enlarged).toHaveAccessibleName(/black rook, wrong/);
  await phone.inspect('memory-compare');
  await phone.button('Close').tap();
  await phone.link(/Rank 1 of 1/).tap();
  await expect(phone.page.locator('tr[aria-current=true] > *')).toHaveText([/^1 /, '5', '2', / s$/, / s$/]);

  await phone.restart();
  await phone.link(/^Memory/).tap();
  await expect(phone.text('32 seconds')).toBeVisible();
  await slide(phone, 'Pieces', 3);
  await expect(phone.page.getByText(/Custom rounds are saved/)).toBeVisible();
  await rebuild(phone, await memorise(phone, start(phone)));
  await submit(phone, 100);
  await expect(phone.text(/Perfect!/)).toBeVisible();
  await expect(phone.text(/Custom rounds are saved/)).toBeVisible();

  await phone.button('Back').tap();
  await phone.link('History').tap();
  await expect(phone.link(/correct/)).toHaveText([/3 of 3 correct.*100%/s, /Medium.*5 of 6 correct.*73%/s]);
  await phone.inspect('memory-history');
  const download = phone.page.waitForEvent('download');
  await phone.button('Export as CSV').tap();
  const lines = readFileSync(await (await download).path(), 'utf8').split('\r\n');
  expect(lines).toHaveLength(4);
  expect(lines[2]).toContain('"medium",6,32,5,2,73,');
});

test('the viewing ends with its time, the screen or the app, and a kill loses nothing', async ({ phone }) => {
  await phone.open('/memory');
  await slide(phone, 'Time to look', 2);
  await memorise(phone, start(phone), () => Promise.resolve());
  await phone.button('Submit').tap();
  await phone.button('Submit anyway').tap();
  await expect(phone.page.getByRole('definition').nth(2)).toHaveText('2.0 s');

  await phone.button('Back').tap();
  await slide(phone, 'Time to look', 32);
  await memorise(phone, start(phone), () => phone.button('Back').tap());
  await phone.link(/Continue your round/).tap();
  await expect(phone.button('Submit')).toBeVisible();
  await expect(occupied(phone)).toHaveCount(0);

  await phone.button('Back').tap();
  const seen = await memorise(phone, start(phone), async () => {
    await phone.setHidden(true);
    await expect(occupied(phone)).toHaveCount(0);
  });
  await phone.setHidden(false);
  await rebuild(phone, seen.slice(0, 1));

  await phone.restart();
  await phone.expectPiece(seen[0].square, seen[0].piece);
  await expect(phone.text(/Resumed, so not ranked/)).toBeVisible();
  await rebuild(phone, seen.slice(1));
  await submit(phone, 100);
  await expect(phone.text(/This round was interrupted/)).toBeVisible();
});

test('a round by keyboard alone, with every step announced', async ({ phone }) => {
  const { keyboard } = phone.page;
  const focused = phone.page.locator(':focus');
  const announced = phone.page.getByRole('log');
  const spoken = phone.page.locator('[data-spoken]');

  async function tabTo(name: RegExp) {
    await expect(async () => {
      await keyboard.press('Tab');
      expect(await focused.ariaSnapshot({ timeout: 1000 })).toMatch(name);
    }).toPass({ intervals: [0], timeout: 60_000 });
  }

  async function walkTo(square: string) {
    const from = (await focused.getAttribute('data-square')) ?? '';
    for (const [axis, back, forth] of [
      [0, 'ArrowLeft', 'ArrowRight'],
      [1, 'ArrowDown', 'ArrowUp'],
    ] as const) {
      const steps = square.charCodeAt(axis) - from.charCodeAt(axis);
      for (let step = 0; step < Math.abs(steps); step++) await keyboard.press(steps < 0 ? back : forth);
    }
  }

  await tabTo(/^- '?link "Memory/);
  await keyboard.press('Enter');
  await expect(focused).toHaveText('Memory');
  await tabTo(/^- slider "Pieces"/);
  await keyboard.press('ArrowRight');
  await tabTo(/^- button "Start"/);
  let heard = '';
  const seen = await memorise(
    phone,
    () => keyboard.press('Enter'),
    async () => {
      heard = await spoken.innerText();
      await keyboard.press('Space');
    },
  );
  expect(heard).toBe(seen.map(({ square, piece }) => `${square}, ${piece}`).join('; '));
  await expect(announced).toHaveText('The board is empty. Rebuild the position.');
  await expect(spoken).toBeEmpty();

  expect(seen).toHaveLength(3);
  for (const { square, piece } of seen) {
    const letter = piece.endsWith('knight') ? 'n' : piece.charAt(6);
    await keyboard.press(piece.startsWith('white') ? letter.toUpperCase() : letter);
    await walkTo(square);
    await keyboard.press('Enter');
    await expect(announced).toContainText(`Placed: ${piece} on ${square}`);
  }
  await keyboard.press('Enter');
  await expect(announced).toContainText(`Removed: ${seen[2].piece} from ${seen[2].square}`);
  await keyboard.press('Control+Enter');
  await expect(announced).toContainText('67%. A good start.');
  await expect(
    phone.page.getByRole('img', { name: `${seen[2].square}, ${seen[2].piece}, missed` }),
  ).toBeVisible();
});

test('Makruk rounds, and a position from a game', async ({ phone }) => {
  await phone.open('/memory');
  await phone.page.getByRole('radio', { name: 'Makruk' }).tap();
  await rebuild(phone, await memorise(phone, start(phone)));
  await submit(phone, 100);
  await expect(phone.text(/Makruk rounds are saved/)).toBeVisible();
  const next = await memorise(phone, () => phone.button('Next round').tap());
  expect(next.map(({ piece }) => piece).sort()).toEqual(['black Khun', 'white Khun']);

  const fen = '4k3/8/2M~5/8/8/8/4K3/8 w - - 0 1';
  await phone.open(`/memory/from?${new URLSearchParams({ variant: 'makruk', fen })}`);
  await expect(phone.text(/It has 3 pieces/)).toBeVisible();
  await phone.inspect('memory-from');
  const seen = await memorise(phone, start(phone));
  expect(seen).toContainEqual({ square: 'c6', piece: 'white flipped Bia' });
  await rebuild(phone, seen);
  await phone.inspect('memory-makruk');
  await submit(phone, 100);
  await expect(phone.text('A position from a game is not ranked')).toBeVisible();
  expect(await memorise(phone, () => phone.button('Try it again').tap())).toEqual(seen);

  await phone.open('/memory/from?variant=chess&fen=8/8/8/8/8/8/8/8+w');
  await expect(phone.text(/White has no king/)).toBeVisible();
});
