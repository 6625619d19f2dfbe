// Drills, records, the leaderboard's periods, and a result as a picture.
import { readFileSync, writeFileSync } from 'node:fs';
import { memorise, occupied, playThroughCore, rebuild, submit } from './support/memory';
import { expect, test, type Phone } from './support/phone';
import { restoreLine } from './support/scenes';
import { stayAtNoon } from './support/time';

const KINGS = '4k3/8/8/8/8/8/8/4K3';

function restoreRound(phone: Phone, figures: object) {
  const round = {
    source: 'dealt',
    variant: 'chess',
    level: 'easy',
    pieces: 2,
    seconds: 10,
    day: 19_000,
    finished_at: 1,
  };
  const score = { target: `${KINGS} w`, answer: KINGS, correct: 2, wrong: 0, accuracy: 100, view_ms: 1000 };
  return restoreLine(phone, { type: 'round', ...round, ...score, ...figures });
}

stayAtNoon();

test('the climb adds a piece after a perfect round, and a second try asks only for the misses @main', async ({
  phone,
}) => {
  await phone.open('/memory');
  await phone.button(/^The climb/).scrollIntoViewIfNeeded();
  await phone.inspect('memory-drills');
  const three = await memorise(phone, () => phone.button(/^The climb/).tap());
  expect(three).toHaveLength(3);
  await rebuild(phone, three);
  await submit(phone, 100);
  await expect(phone.text('Training rounds aren’t ranked')).toBeVisible();

  const four = await memorise(phone, () => phone.button('Next: 4 pieces').tap());
  await rebuild(phone, four.slice(0, 2));
  await submit(phone, 50);
  await phone.inspect('memory-climb');
  const again = phone.button(/^Second try Just the 2 pieces you missed/);
  const shown = await memorise(
    phone,
    () => again.tap(),
    async () => {
      await expect(phone.page.locator('[data-mark^=hint]')).toHaveCount(2);
      await phone.photograph('memory-second-try');
      await phone.button('I’m ready').tap();
    },
  );
  expect(shown).toEqual(four);
  await expect(occupied(phone)).toHaveCount(2);
  await phone.square(four[0].square).tap();
  await phone.restart();
  await phone.expectPiece(four[0].square, four[0].piece);
  await rebuild(phone, four.slice(2));
  await submit(phone, 100);
  await phone.inspect('memory-second-try-result');

  await phone.open('/memory/progress');
  await expect(phone.text('Highest climb: 3 pieces')).toBeVisible();
  expect((await phone.call('memory.overview', {})).climbs[0].next).toBe(4);
});

test('a real position is one of the puzzles’', async ({ phone }) => {
  await phone.open('/memory');
  await phone.button(/^Hard/).tap();
  const seen = await memorise(phone, () => phone.button(/^Real positions/).tap());
  expect(seen).toHaveLength(12);
  await rebuild(phone, seen.slice(0, 3));
  await submit(phone, 25);
  const [{ target, level }] = (await phone.call('memory.history', { before: null })).rounds;
  expect(readFileSync('core/app/src/puzzles/chess.tsv', 'utf8')).toContain(target.split(' ')[0]);
  expect(level).toBeNull();
  expect(await memorise(phone, () => phone.button('Next round').tap())).toHaveLength(12);
});

test('a result says how it compares, and a new best is celebrated once', async ({ phone }) => {
  await restoreRound(phone, { view_ms: 10_000, solve_ms: 600_000 });
  await restoreRound(phone, { view_ms: 10_000, solve_ms: 600_300 });
  await phone.open('/memory/result/2');
  await expect(phone.text('0.3 s off your best')).toBeVisible();

  await phone.open('/memory');
  await rebuild(phone, await memorise(phone, () => phone.button('Start').tap()));
  await submit(phone, 100);
  await expect(phone.text('New personal best!')).toBeVisible();
  await expect(phone.page.locator('[data-confetti]')).toHaveCount(1);
  await expect(phone.button(/^Try 6 pieces/)).toContainText('Medium');
  await phone.inspect('memory-new-best');
  await phone.link(/^Rank 1 of 3/).tap();
  await phone.text('Rank').waitFor();
  await phone.page.goBack();
  await expect(phone.text(/^Personal best/)).toBeVisible();
  await expect(phone.page.locator('[data-confetti]')).toHaveCount(0);
});

test('leaderboard rows have their dates and open their rounds, within a period too', async ({ phone }) => {
  await restoreRound(phone, { solve_ms: 1234 });
  await playThroughCore(phone, 2, 1);
  await phone.open('/memory/leaderboard');
  const rows = phone.page.locator('tbody tr');
  await expect(rows).toHaveText([/^1 1\/8\/22/, /^2 /]);
  await phone.inspect('memory-leaderboard-dates');
  for (const name of ['This week', 'Today']) {
    await phone.page.getByRole('radio', { name }).tap();
    await expect(rows).toHaveText([/^1 /]);
  }
  await rows.tap();
  await expect(phone.text('1 piece short of your best')).toBeVisible();
  await phone.page.goBack();
  await expect(phone.page.getByRole('radio', { name: 'Today' })).toBeChecked();
  await phone.page.getByRole('radio', { name: 'Hard' }).tap();
  await expect(phone.text('No rounds at this level today')).toBeVisible();
});

test('Progress has a record for every count of both games', async ({ phone }) => {
  await playThroughCore(phone, 7, 5);
  await playThroughCore(phone, 7, 7);
  await playThroughCore(phone, 6, 3);
  await restoreRound(phone, { variant: 'makruk', level: null, solve_ms: 4200 });
  await phone.open('/memory/progress');
  const records = (game: string) =>
    phone.page.locator('section', { hasText: `Your records in ${game}` }).getByRole('link');
  await expect(records('chess')).toHaveText([/6 pieces.*50%/, /7 pieces.*100%/]);
  await expect(records('Makruk')).toHaveText([/2 pieces View 1.0 s · Solve 4.2 s/]);
  await records('Makruk').scrollIntoViewIfNeeded();
  await phone.inspect('memory-records');
  await records('chess').last().tap();
  await expect(phone.text(/2 pieces more than your next best/)).toBeVisible();
});

test('a result is shared as a picture, or saved where nothing shares', async ({ phone }) => {
  const { page } = phone;
  const sizeOf = (png: Buffer) => [png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)];
  const save = async (id: number) => {
    await phone.open(`/memory/result/${id}`);
    await phone.text(id === 1 ? 'Rank 1 of 1' : 'The daily position is not ranked').waitFor();
    const download = page.waitForEvent('download');
    await phone.tapAfterPause(phone.button('Share as a picture'));
    const png = readFileSync(await (await download).path());
    if (process.env.CHATUR_SCREENSHOTS) writeFileSync(`screenshots/memory-picture-${id}.png`, png);
    return png;
  };
  await playThroughCore(phone, 12, 10);
  await restoreRound(phone, {
    source: 'daily',
    level: null,
    pieces: 10,
    correct: 7,
    accuracy: 70,
    solve_ms: 9000,
  });
  expect(sizeOf(await save(1))).toEqual(['PNG', 1080, 1490]);
  // The daily position's has no room for a board, which would spoil it for others.
  const daily = await save(2);
  expect(sizeOf(daily)).toEqual(['PNG', 1080, 720]);

  const shared = page.evaluate(
    () =>
      new Promise((resolve) => {
        const share = async ({ files: [file] = [] }: ShareData) => resolve([file.type, file.size]);
        Object.assign(navigator, { canShare: () => true, share });
      }),
  );
  await phone.tapAfterPause(phone.button('Share as a picture'));
  expect(await shared).toEqual(['image/png', daily.length]);
});
