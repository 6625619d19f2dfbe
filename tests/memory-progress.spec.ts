import { memorise, playThroughCore, rebuild, slide, submit } from './support/memory';
import { expect, test } from './support/phone';
import { kill, startChatur } from './support/programs';
import { restoreLine } from './support/scenes';
import { setCoreTime, stayAtNoon } from './support/time';

stayAtNoon();

test('the daily position is the same on two phones, and has one attempt', async ({ phone, anotherPhone }) => {
  const other = await anotherPhone();
  await other.open('/memory');
  const seen = await memorise(other, () => other.button(/Daily position/).tap());
  expect(seen).toHaveLength(10);

  await phone.open('/memory');
  await expect(phone.text('Start a streak')).toBeVisible();
  expect(await memorise(phone, () => phone.button(/Daily position/).tap())).toEqual(seen);
  await rebuild(phone, seen.slice(0, 2));
  await submit(phone, 20);
  await expect(phone.text('The daily position is not ranked')).toBeVisible();
  await phone.inspect('memory-daily');
  await phone.button(/^Copy your result/).tap();
  await expect(phone.text('Copied')).toBeVisible();
  expect(await phone.page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Chatur daily position, \w+ \d+, \d{4}: 2 of 10 correct, 20%\. View: [\d.]+ s\. Solve: [\d.]+ s\.$/,
  );

  await phone.button('Done').tap();
  await expect(phone.link(/Daily position.*20% today/)).toBeVisible();
  await expect(phone.button(/Daily position/)).toHaveCount(0);
  await expect(phone.text('1-day streak')).toBeVisible();
  await expect(phone.page.getByRole('img', { name: 'Played on 1 of the last seven days' })).toBeVisible();
});

test('progress, the leaderboard and the rules', async ({ phone }) => {
  await phone.open('/memory/progress');
  await expect(phone.text('No rounds yet')).toBeVisible();
  await phone.inspect('memory-empty');
  for (let round = 0; round < 22; round++) await playThroughCore(phone, 6, 1 + (round % 4));
  for (let round = 0; round < 3; round++) await playThroughCore(phone, 6, 6);

  await phone.open('/memory');
  await phone.link(/^Progress/).tap();
  await expect(phone.text('1-day streak')).toBeVisible();
  await expect(phone.text('6 of 6')).toBeVisible();
  await phone.inspect('memory-progress');
  await expect(phone.page.getByRole('img', { name: /^Accuracy: 17%, 33%, 50%, 67%.*100%$/ })).toBeVisible();
  await expect(phone.page.getByRole('img', { name: /^Solve: .*View: / })).toBeVisible();
  const misses = await phone.page.locator('[data-missed]').allTextContents();
  expect(misses.reduce((sum, count) => sum + Number(count), 0)).toBe(79);
  await phone.text(/of 50 missed/).scrollIntoViewIfNeeded();
  await phone.inspect('memory-misses');
  await phone.page.getByRole('radio', { name: 'Hard' }).tap();
  await expect(phone.text('No rounds at this level yet')).toBeVisible();
  expect(await memorise(phone, () => phone.button(/Try 12 pieces · 24 seconds/).tap())).toHaveLength(12);

  await playThroughCore(phone, 6, 0);
  await phone.open('/memory/history');
  await phone.link(/0 of 6 correct/).tap();
  await phone.link('Rank 26 of 26').tap();
  await expect(phone.page.locator('tr[aria-current=true]')).toBeInViewport();
  await expect(phone.page.getByText('Page 2 of 2')).toBeVisible();
  await phone.inspect('memory-leaderboard');
  await phone.button('Previous page').tap();
  await phone.page.getByRole('link', { name: '1', exact: true }).tap();
  await expect(phone.link('Rank 1 of 26')).toBeVisible();
  await expect(phone.text('Personal best')).toBeVisible();
  await phone.button('Back').tap();
  await expect(phone.page.getByText('Page 1 of 2')).toBeVisible();

  await phone.open('/memory/rules');
  await expect(phone.page.getByRole('row', { name: /^Grandmaster.* 20 5 s$/ })).toBeVisible();
  await expect(phone.text(/less 10 points for each extra piece/)).toBeVisible();
  await expect(phone.page.getByRole('cell', { name: /%/ })).toHaveText([
    '100%',
    'From 90%',
    'From 80%',
    'From 70%',
    'From 50%',
    'Below 50%',
  ]);
  await phone.inspect('memory-rules');
});

for (const [when, screen, before, after] of [
  ['at midnight', '/memory', '0% today', 'One try'],
  ['on a return from the background', '/memory', '0% today', 'One try'],
  ['at midnight', '/memory/progress', 'Longest: 1 day', 'Play today to keep it'],
] as const)
  test(`${screen} moves on to the new day ${when}`, async ({ phone }) => {
    const { page } = phone;
    const { uid } = await phone.call('memory.start', { source: 'daily' });
    for (const step of ['shown', 'hide', 'submit'] as const) await phone.call(`memory.${step}`, { uid });
    await page.clock.install();
    await phone.open(screen);
    await expect(phone.text(before)).toBeVisible();
    if (screen === '/memory') await slide(phone, 'Pieces', 9);

    // The screen stays open while its core is changed for one that lives in tomorrow.
    await phone.kill();
    setCoreTime(12);
    const { child } = await startChatur(['web', '--port', new URL(phone.url).port, '--data', phone.folder]);
    try {
      if (when === 'at midnight') await page.clock.fastForward('24:00:00');
      else await phone.setHidden(true).then(() => phone.setHidden(false));
      await expect(phone.text(after)).toBeVisible();
      if (screen === '/memory') await expect(page.getByRole('slider', { name: 'Pieces' })).toHaveValue('9');
    } finally {
      await kill(child);
    }
  });

test('a round shows under the day that it began, and one of 0% is no personal best', async ({ phone }) => {
  await playThroughCore(phone, 2, 0);
  await phone.open('/memory/result/1');
  await expect(phone.link('Rank 1 of 1')).toBeVisible();
  await expect(phone.text('Personal best')).toBeHidden();
  await phone.open('/memory/progress');
  await expect(phone.page.getByRole('img', { name: /^Accuracy: 0%/ })).toBeVisible();
  await expect(phone.text('Personal best')).toBeHidden();

  const kings = '4k3/8/8/8/8/8/8/4K3';
  await restoreLine(phone, {
    ...{ type: 'round', source: 'dealt', variant: 'chess', level: 'easy', pieces: 2, seconds: 10 },
    ...{ target: `${kings} w`, answer: kings, correct: 2, wrong: 0, accuracy: 100, view_ms: 1, solve_ms: 1 },
    day: Date.UTC(2025, 2, 14) / 86_400_000,
    finished_at: Date.UTC(2025, 2, 16),
  });
  for (const [screen, title] of Object.entries({
    history: 'History',
    progress: 'Progress',
    'result/2': 'Easy',
  })) {
    await phone.open(`/memory/${screen}`);
    await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(phone.page.getByText('Mar 14, 2025').first()).toBeVisible();
  }
});
