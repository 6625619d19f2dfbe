// A double tap does one thing, and quick repeats still work where they are wanted.
import { LESSONS } from '../ui/src/practice/lessons';
import { FOUR_PEOPLE, openTable } from './support/cards';
import { expect, test, type Phone } from './support/phone';
import { moveList, openGame, play } from './support/play';
import { NOTCHED } from './support/screens';

const dialog = (phone: Phone) => phone.page.getByRole('dialog');

test('Start makes one game, and Resign stores its result', async ({ phone }) => {
  await phone.link(/^Chess/).tap();
  await phone.doubleTap(phone.button('Start'), 120);
  await play(phone, 'e2e4', 2);
  await phone.button('Menu').tap();
  await phone.doubleTap(phone.button('Resign'));
  await phone.doubleTap(dialog(phone).getByRole('button', { name: 'Resign' }), 250);
  await expect(phone.text('You lost')).toBeVisible();
  const { games } = await phone.call('library.list', { filter: {}, offset: 0, limit: 9 });
  expect(games.map(({ result }) => result)).toEqual(['0-1']);
});

test('Stop count does not start the count again, and Accept does not start a rematch', async ({ phone }) => {
  await phone.useScreen(NOTCHED);
  await openGame(phone, {
    variant: 'makruk',
    twoPeople: true,
    fen: '3mk3/2s5/8/8/8/8/3M4/R2K4 w - 128 80 60',
  });
  await phone.doubleTap(phone.button('Stop count'), 250);
  await expect(phone.button('Start count')).toBeVisible();
  await expect(moveList(phone)).toHaveCount(1);

  await phone.button('Menu').tap();
  await phone
    .button(/^Offer a draw/)
    .first()
    .tap();
  await phone.doubleTap(phone.button('Accept'), 250);
  await expect(phone.text('Both sides agreed to a draw.')).toBeVisible();
  expect(await phone.call('games.inProgress', {})).toEqual([]);
});

test('a lesson’s Next does not hit Skip, while Skip and Previous repeat', async ({ phone }) => {
  const place = phone.page.locator('.badge').first();
  await phone.open('/course/chess');
  await phone.doubleTap(phone.button('Skip'));
  await expect(place).toHaveText(/^3 of/);
  await phone.doubleTap(phone.button('Previous'));
  await expect(place).toHaveText(/^1 of/);
  await expect(async () => {
    await phone.tapMove(LESSONS.chess[0].answers[0]);
    await expect(phone.button('Next')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await phone.doubleTap(phone.button('Next'));
  await expect(place).toHaveText(/^2 of/);
});

test('Undo and the board take every tap', async ({ phone }) => {
  await openGame(phone, { twoPeople: true });
  for (const [index, move] of ['e2e4', 'e7e5', 'g1f3'].entries()) await play(phone, move, index + 1);
  await phone.doubleTap(phone.button('Undo'), 120);
  await expect(moveList(phone)).toHaveCount(1);
  await phone.doubleTap(phone.square('d7'));
  await expect(phone.square('d7')).not.toHaveAttribute('aria-pressed');
  await phone.square('d7').tap();
  await phone.doubleTap(phone.square('d5'));
  await expect(moveList(phone)).toHaveCount(2);
});

test('showing a hand does not answer the draw offer behind the cover', async ({ phone }) => {
  const id = await openTable(phone, { players: FOUR_PEOPLE });
  await phone.call('cards.act', { id, revision: 0, seat: 'green', action: { type: 'offer-draw' } });
  await phone.doubleTap(phone.button('Show Yellow’s cards'), 250);
  await expect(phone.button('Accept')).toBeVisible();
  await expect(phone.page.locator('[data-slot][aria-pressed=true]')).toHaveCount(0);
});
