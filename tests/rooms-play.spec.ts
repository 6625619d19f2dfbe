// Games in a room: what goes wrong in them, and card chess on four phones.
import { card, confirm, playAnyTurn } from './support/cards';
import type { Phone } from './support/phone';
import { moveList, play } from './support/play';
import { choice, expect, signUp, startGame, test } from './support/rooms';

test('a game outlives a killed server and a killed app, and leaving it costs double @main', async ({
  phone: mali,
  anotherPhone,
  server,
}) => {
  const ben = await anotherPhone();
  await signUp(mali, server, 'Mali');
  await signUp(ben, server, 'Ben');
  await startGame([mali, ben]);
  await play(mali, 'e2e4', 1);
  await expect(moveList(ben)).toHaveCount(1);

  await server.kill();
  await ben.tapMove('e7e5');
  await expect(ben.text('Your move is saved, and will be sent.')).toBeVisible();
  await ben.inspect('online-reconnecting');
  await expect(moveList(ben)).toHaveCount(1);
  await server.start();
  await expect(moveList(mali)).toHaveText([/e4/, /e5/]);
  await play(mali, 'g1f3', 3);

  await ben.kill();
  await expect(mali.text(/Ben has lost the connection, and has \d+ s to return/)).toBeVisible();
  await mali.inspect('online-absent');
  await ben.start();
  await play(ben, 'b8c6', 4);

  await ben.button('Menu').tap();
  await ben.inspect('online-menu');
  await ben.button('Offer a draw').tap();
  await mali.button('Decline').tap();
  await ben.button('Leave').tap();
  await expect(ben.text('Leaving costs 324 rating points')).toBeVisible();
  await ben.button('Leave the game').tap();
  await expect(mali.text('Black left the game.')).toBeVisible();
  await expect(mali.text('1,662? (+162)')).toBeVisible();
  await expect(mali.text('1,176? (−324)')).toBeVisible();
  await mali.button('Review').tap();
  await expect(mali.text(/\d+% accuracy/)).toBeVisible();
});

test('both players are told who is near the limit on a turn', async ({
  phone: mali,
  anotherPhone,
  server,
}) => {
  await server.kill();
  await server.start('--limit', 'turn_unlimited_ms=36000');
  const ben = await anotherPhone();
  await signUp(mali, server, 'Mali');
  await signUp(ben, server, 'Ben');
  await startGame([mali, ben], { time: 'unlimited' });
  await play(mali, 'e2e4', 1);
  const patience = { timeout: 60_000 };
  await Promise.all([
    mali.text(/Ben has \d+ s left to move/).waitFor(patience),
    ben.text(/You have \d+ s left to move/).waitFor(patience),
  ]);
  await mali.photograph('online-overdue');
});

const yourTurn = (phone: Phone) => phone.text(/^(Your turn|You’re in check),/);

test('four phones play card chess, and only partners see a suggestion', async ({
  phone: yellow,
  anotherPhone,
  server,
}) => {
  const [green, red, blue] = [await anotherPhone(), await anotherPhone(), await anotherPhone()];
  const phones: [Phone, ...Phone[]] = [yellow, green, red, blue];
  for (const [index, phone] of phones.entries()) await signUp(phone, server, `Player ${index + 1}`);
  await startGame(phones, { game: 'cards', time: 'unlimited' });

  await red.button('Suggest').tap();
  await red.tapMove('b1c2');
  await confirm(red, 'Suggest');
  await expect(yellow.text('Red suggests: King b1 to c2.')).toBeVisible();
  await yellow.inspect('online-cards');
  await expect(green.text(/suggest(s|ed):/)).toBeHidden();
  await yellow.tapMove('b1c2');
  await confirm(yellow);

  for (const phone of [green, red, blue]) {
    await yourTurn(phone).waitFor();
    await expect(card(phone, 0)).toHaveAccessibleName(/card|joker/);
    await playAnyTurn(phone);
  }
  for (const phone of phones) await expect(phone.page.locator('[data-spent^=blue]')).toBeVisible();

  await green.button('Game menu').tap();
  await green.button('Resign').tap();
  await green.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).tap();
  for (const phone of [yellow, red]) await expect(phone.text('You won')).toBeVisible();
  for (const phone of [green, blue]) await expect(phone.text('You lost')).toBeVisible();
  await blue.inspect('online-cards-result');
  await blue.button('Replay').tap();
  await expect(blue.page.getByRole('heading', { level: 1 })).toHaveText('Turn 4 of 4');
});

test('the creator gives the free seats to the computer', async ({ phone, server }) => {
  await signUp(phone, server, 'Mali');
  await phone.button('New room').tap();
  await choice(phone, 'Card chess').tap();
  await phone.button('Create room').tap();
  for (const seat of ['Green', 'Red', 'Blue']) {
    await phone.button(new RegExp(`^Free seat ${seat}`)).tap();
    if (seat === 'Green') await phone.inspect('online-seat');
    await phone.page.getByRole('dialog').getByRole('button', { name: 'Computer: beginner' }).tap();
  }
  await phone.button(/^Mali/).tap();
  await phone.button(/^Swap with Green/).tap();
  await expect(phone.text('Green · You')).toBeVisible();
  await phone.inspect('online-cards-room');
  await phone.button('I’m ready').tap();
  await phone.button('Start').tap();
  await expect(yourTurn(phone)).toContainText('Green');
  await expect(phone.page.locator('[data-spent^=yellow]')).toBeVisible();
});
