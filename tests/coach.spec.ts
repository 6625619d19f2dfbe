import { expect, test } from './support/phone';
import { moveList, openGame, play } from './support/play';

test('the coach is on for the first opponents, names the opening, and holds a blunder back @main', async ({
  phone,
}) => {
  await phone.link(/^Chess/).tap();
  const coach = phone.page.getByRole('switch', { name: /^Coach/ });
  await expect(coach).toBeChecked();
  await phone.page.getByRole('radio', { name: /^Spark/ }).check();
  await expect(coach).not.toBeChecked();
  await phone.page.getByRole('radio', { name: 'Two players' }).check();
  await coach.check();
  await phone.button('Start').tap();

  for (const [index, move] of ['e2e4', 'e7e5', 'g1f3', 'b8c6'].entries()) await play(phone, move, index + 1);
  await expect(phone.text("King's Knight Opening: Normal Variation")).toBeVisible();
  await phone.inspect('coach-opening');
  await phone.tapMove('f3g5');
  await expect(phone.text('This loses the knight on g5 to Qxg5.')).toBeVisible();
  await phone.inspect('coach-warning');
  await phone.doubleTap(phone.button('Take back'));
  await phone.expectPiece('f3', 'white knight');
  await expect(moveList(phone)).toHaveCount(4);

  // A move that was never let stand is not there after a kill.
  await phone.tapMove('f3g5');
  await phone.button('Play it').waitFor();
  await phone.restart();
  await expect(moveList(phone)).toHaveCount(4);
  await phone.tapMove('f3g5');
  await phone.button('Play it').tap();
  await expect(moveList(phone)).toHaveCount(5);
  await phone.button('Hint').tap();
  await phone.button('Show move').tap();
  await expect(phone.text('It wins the knight on g5.')).toBeVisible();

  await phone.open('/library');
  await expect(phone.link(/On this device/)).toContainText(/Coached\s*King's Knight Opening/);
});

test('threats are marked until the player turns them off', async ({ phone }) => {
  await openGame(phone, { coach: 'on', fen: '4k3/8/3p4/4p3/3N4/8/5PP1/4K3 w' });
  const arrows = phone.page.locator('[data-arrow]');
  await expect(arrows).toHaveCount(1);
  await phone.inspect('coach-threats');
  await phone.button('Menu').tap();
  await phone.page.getByRole('switch', { name: 'Mark threats' }).uncheck();
  await expect(arrows).toHaveCount(0);
});

test('a parent gives odds, and gives them again in the rematch', async ({ phone }) => {
  await phone.open('/new/makruk');
  await phone.page.getByRole('radio', { name: 'Two players' }).check();
  await phone.page.getByRole('combobox', { name: 'Odds' }).selectOption('Without both Ruea');
  await phone.page.getByRole('radio', { name: 'Black' }).check();
  await phone.inspect('new-game-odds');
  await phone.button('Start').tap();
  await phone.expectPiece('a1', 'white Ruea');
  await expect(phone.page.getByRole('button', { name: /black Ruea/ })).toHaveCount(0);
  await phone.button('Menu').tap();
  await phone.button('Resign White').tap();
  await phone.button('Resign').tap();
  await phone.button('Rematch').tap();
  await phone.text('White to move.').waitFor();
  await expect(phone.square('h8')).toHaveAccessibleName('h8');
});

test('a missed mate in one is noticed at once, and its solution is shown', async ({ phone }) => {
  const { exercises } = await phone.call('practice.list', {});
  const key = exercises.find((it) => it.key === 'mate-in-one-rook-and-knight')?.key ?? '';
  await phone.open(`/play/${await phone.call('practice.start', { key })}`);
  await phone.tapMove('h7h6');
  await expect(phone.text('You have a quick mate here')).toBeVisible();
  await phone.inspect('practice-slipped');
  await phone.button('Try again').tap();
  await phone.tapMove('h7h5');
  await phone.button('Show solution').tap();
  await phone.button('Next').tap();
  await expect(phone.text('Black: Rh2#')).toBeVisible();
  await phone.tapAfterPause(phone.button('Now you try'));
  await phone.text('Give mate').waitFor();
  await phone.tapMove('b2h2');
  await expect(phone.text('Solved')).toBeVisible();
});

test('a basic mate is shown step by step', async ({ phone }) => {
  await phone.open('/practice');
  await phone.page.getByRole('region', { name: 'Basic mates' }).scrollIntoViewIfNeeded();
  await phone.inspect('practice-pictures');
  await phone.link(/^Watch position 2/).tap();
  await phone.button('Next').tap();
  await expect(phone.text(/It boxes the king into \d+ squares|It brings the king closer/)).toBeVisible();
  await phone.inspect('practice-solution');
  while (await phone.button('Next').isVisible()) await phone.button('Next').click();
  await expect(phone.text('Black is checkmated.')).toBeVisible();
  await phone.tapAfterPause(phone.button('Now you try'));
  await expect(phone.text('Give mate')).toBeVisible();
});
