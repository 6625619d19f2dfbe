import { memorise, playThroughCore, rebuild, submit } from './support/memory';
import { expect, test } from './support/phone';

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
  expect(await memorise(phone, () => phone.button(/Try 8 pieces · 10 seconds/).tap())).toHaveLength(8);

  await playThroughCore(phone, 6, 0);
  await phone.open('/memory/history');
  await phone.link(/0 of 6 correct/).tap();
  await phone.link('Rank 26 of 26').tap();
  await expect(phone.page.locator('tr[aria-current=true]')).toBeInViewport();
  await expect(phone.page.getByText('Page 2 of 2')).toBeVisible();
  await phone.inspect('memory-leaderboard');
  await phone.button('Previous page').tap();
  await phone.page.getByRole('link', { name: '1', exact: true }).tap();
  await expect(phone.link(/Rank 1 of 26.*Personal best/)).toBeVisible();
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
