import { memorise, playThroughCore } from './support/memory';
import { expect, test } from './support/phone';
import { puzzleInHand, solve } from './support/puzzles';
import { restoreLines } from './support/scenes';
import { SCREENS } from './support/screens';
import { stayAtNoon } from './support/time';

stayAtNoon();

test('home offers the four games, and settings outlive a restart @main', async ({ phone }) => {
  for (const game of [/^Chess/, /^Makruk/, /^Card chess/, /^Memory/])
    await expect(phone.link(game)).toBeInViewport();
  await phone.inspect('home');

  await phone.button('Settings').tap();
  await expect(phone.page.getByRole('switch', { name: 'Makruk' })).toBeChecked();
  await expect(phone.page.getByRole('switch', { name: 'Chess', exact: true })).not.toBeChecked();
  await phone.inspect('settings');
  await phone.face.answered('settings.save', () => phone.page.getByRole('radio', { name: 'Dark' }).tap());
  await phone.restart();
  await expect(phone.page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('home counts every game in progress, also one whose deletion is undone from there', async ({
  phone,
}) => {
  const game = { variant: 'chess', twoPeople: true, level: 1, side: null, timeControl: null } as const;
  for (let count = 0; count < 31; count++) await phone.call('play.new', game);
  await phone.link(/^Library/).tap();
  await phone
    .button(/^Options for/)
    .first()
    .tap();
  await phone.button('Delete').tap();
  await expect(phone.text('30 games')).toBeVisible();
  await phone.button('Back').tap();
  await expect(phone.button('Show all 30')).toBeVisible();
  await phone.button('Undo').tap();
  await phone.button('Show all 31').tap();
  await expect(phone.link(/^Chess.*0 moves/)).toHaveCount(31);
});

test('home says what to do today, and nothing of it pushes the four games away', async ({ phone }) => {
  const game = { twoPeople: false, level: 3, side: 'white', timeControl: null } as const;
  for (const variant of ['makruk', 'makruk', 'chess'] as const)
    await phone.call('play.new', { ...game, variant });
  const missed = (await phone.call('puzzles.next', { variant: 'chess', mode: 'rated' })).id;
  await restoreLines(phone, {
    type: 'attempt',
    puzzle: missed,
    variant: 'chess',
    rating: 1000,
    is_solved: 0,
    tried_at: 1,
    streak: 0,
    due_at: 2,
  });

  await playThroughCore(phone, 2, 2);

  await phone.button('Daily puzzle').tap();
  await solve(phone, await puzzleInHand(phone, { variant: 'chess', mode: 'daily' }));
  await phone.page.goBack();
  await expect(phone.button(/^Daily puzzle ?: Done/)).toBeVisible();
  expect(await memorise(phone, () => phone.button('Daily memory').tap())).toHaveLength(10);
  await phone.square('a1').tap();
  await phone.button('Submit').tap();
  await phone.button('Done').tap();
  await expect(phone.button(/^Daily memory ?: Done/)).toBeVisible();
  await expect(phone.text('1-day memory streak')).toBeVisible();
  await phone.inspect('home-today');

  for (const screen of SCREENS) {
    await phone.useScreen(screen);
    for (const name of [/^Continue chess/, /^Chess/, /^Makruk/, /^Card chess/, /^Memory/])
      await expect(phone.link(name), `at ${screen.width}`).toBeInViewport({ ratio: 1 });
  }
  await phone.button('1 mistake to retry').tap();
  await expect(phone.text(/^Find the winning move/)).toBeVisible();
});

test('the daily position on home neither surprises a newcomer nor ends another round', async ({ phone }) => {
  await phone.button('Daily memory').tap();
  await expect(phone.text('One try')).toBeVisible();
  await playThroughCore(phone, 2, 2);
  await memorise(phone, () => phone.button('Start').tap());
  await phone.open('/');
  await phone.button('Daily memory').tap();
  await expect(phone.link(/^Continue your round/)).toBeVisible();
});
