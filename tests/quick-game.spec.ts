// A game with another person in one tap: seeks, challenges, phrases and watching.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Phone } from './support/phone';
import { moveList, openGame, play } from './support/play';
import { builtProgram } from './support/programs';
import { ask, byColour, choice, expect, playOn, roomOf, signUp, test } from './support/rooms';

async function clocksOf(phone: Phone) {
  const table = (await phone.call('online.view', {})).session?.table;
  if (table?.type !== 'board' || !table.board.clock) throw new Error('there is no clock');
  return table.board.clock;
}

async function reach(status: 'online' | 'reconnecting', phones: Phone[]) {
  for (const phone of phones)
    await expect.poll(async () => (await phone.call('online.view', {})).session?.status).toBe(status);
}

test('a club’s build reaches a rated game in two taps, a third watches, and a killed server keeps the increments', async ({
  phone: mali,
  anotherPhone,
  server,
}) => {
  const [ben, kit] = [await anotherPhone(), await anotherPhone()];
  const ui = test.info().outputPath('ui');
  execFileSync('node', ['scripts/lib/build-ui.js', ui], {
    env: { ...process.env, CHATUR_SERVER: server.address },
  });
  for (const phone of [mali, ben, kit]) {
    await phone.page.route(/\/(assets\/.*)?$/, (route) =>
      route.fulfill({ path: join(ui, new URL(route.request().url()).pathname.replace(/\/$/, 'index.html')) }),
    );
    await phone.page.reload();
    await phone.link(/Play with others/).tap();
    await phone.button(/^3\+2/).waitFor();
  }
  await mali.inspect('quick-start');
  expect((await mali.call('online.view', {})).session).toBeNull();

  await mali.doubleTap(mali.button(/^3\+2/));
  await mali.page.getByLabel('Nickname').fill('Mali');
  await mali.inspect('quick-nickname');
  await mali.button('Continue').tap();
  await expect(mali.text('Waiting, including you: 1')).toBeVisible();
  await mali.inspect('quick-seeking');
  // She waits somewhere else, and switches apps meanwhile.
  await mali.page.goBack();
  await expect(mali.link('Looking for an opponent')).toBeVisible();
  await mali
    .link(/Puzzles/)
    .first()
    .tap();
  await mali.setHidden(true);
  await mali.setHidden(false);

  await ben.button(/^3\+2/).tap();
  await ben.page.getByLabel('Nickname').fill('Ben');
  await ben.button('Continue').tap();
  await expect(mali.page.getByRole('heading', { name: 'Chess · 3+2' })).toBeVisible();
  const players = await byColour(mali, ben);
  const [white, black] = players;
  await expect(white.text(/Your move. Play within \d+\ss/)).toBeVisible();
  await expect(black.text(/has \d+\ss for a first move/)).toBeVisible();
  await white.photograph('quick-first-move');
  await playOn(players, 'f2f3 e7e5');

  await kit.button(/^This app’s server/).tap();
  await kit.page.getByLabel('Nickname').fill('Kit');
  await kit.button('Continue').tap();
  await kit.button('Done').tap();
  await kit.link(/Mali.*Chess · 3\+2 · Rated/).waitFor();
  await kit.inspect('quick-lobby');
  await kit.link(/Mali/).tap();
  await expect(moveList(kit)).toHaveCount(2);
  await kit.tapMove('g2g4');
  await expect(kit.call('review.openPosition', { variant: 'chess', fen: null })).rejects.toThrow(
    'game-watched',
  );

  const before = (await clocksOf(white)).left.black;
  await server.kill();
  await expect(kit.text('The server has stopped')).toBeVisible();
  await reach('reconnecting', players);
  await server.start();
  await reach('online', [mali, ben, kit]);
  await expect.poll(async () => (await clocksOf(white)).running).toBe('white');
  expect((await clocksOf(white)).left.black).toBe(before);
  // Straight to the core, so that the move takes less than it earns.
  const resumed = (await clocksOf(white)).left.white;
  await white.call('online.act', { game: (await roomOf(white)).game ?? 0, seq: 1, deed: { move: 'g2g4' } });
  await expect(moveList(kit)).toHaveCount(3);
  const earned = (await clocksOf(white)).left.white - resumed;
  expect(earned).toBeGreaterThan(0);
  expect(earned).toBeLessThanOrEqual(2_000 + 750);
  await kit.inspect('quick-watching');

  await playOn(players, 'd8h4', 3);
  await expect(white.text('1,338? (−162)')).toBeVisible();
  await expect(kit.text(/(Mali|Ben) wins/)).toBeVisible();
  await black.inspect('quick-result');
  await kit.inspect('quick-watched-result');
  await kit.button('Review').tap();
  await expect(kit.text('Qh4#')).toBeVisible();

  await ben.doubleTap(ben.button('New opponent'));
  await expect(ben.text('Chess · 3+2 · Rated')).toBeVisible();
  await ben.button('Cancel').tap();
  await expect(ben.button(/^3\+2/)).toBeVisible();
  await ben.button(/^Save your recovery code/).tap();
  await expect(ben.text(/^(\w{4}-){4}\w{4}$/)).toBeVisible();
  await ben.button('Done').tap();
  await expect(ben.button(/^Save your recovery code/)).toBeHidden();
});

test('friends challenge each other, and each reads the other’s phrases in their own language', async ({
  phone: mali,
  anotherPhone,
  server,
}) => {
  const ben = await anotherPhone();
  await signUp(mali, server, 'Mali');
  await signUp(ben, server, 'Ben');
  await ask(mali, { type: 'add-friend', player: 2 });
  await ask(ben, { type: 'add-friend', player: 1 });
  const challenge = async () => {
    await mali.button('Challenge Ben').tap();
    await choice(mali, 'Casual').tap();
    await mali.inspect('challenge-sheet');
    await mali.button(/^5\+3/).tap();
    await expect(mali.text('Waiting for Ben')).toBeVisible();
  };
  await choice(mali, 'Friends').tap();
  await challenge();
  await mali.inspect('challenge-waiting');
  await ben.inspect('challenge-received');
  await ben.button('Decline the invitation from Mali').tap();
  await expect(mali.text('Ben declined your challenge.')).toBeVisible();

  await ben.page.goBack();
  await challenge();
  await ben.button('Accept').tap();
  const players = await byColour(mali, ben);
  await playOn(players, 'e2e4 e7e5');

  await ben.call('settings.save', { ...(await ben.call('app.start', {})).settings, language: 'th' });
  await ben.page.reload();
  await ben.square('a1').waitFor();
  await mali.button('Say something').tap();
  await mali.inspect('phrases');
  await mali.button('Good luck').tap();
  await expect(ben.text('Mali: ขอให้โชคดี')).toBeVisible();
  await ben.photograph('phrase-thai');
  await mali.button('Say something').tap();
  await mali.page.getByRole('switch', { name: 'Mute other players' }).tap();
  await mali.page.goBack();
  await ask(ben, { type: 'say', phrase: 'thanks' });
  await ask(ben, { type: 'sync' });
  await ask(mali, { type: 'sync' });
  await expect(ben.text('Ben: ขอบคุณ')).toBeVisible();
  expect(await mali.text('Ben: Thanks').count()).toBe(0);

  // The owner has had enough of Ben.
  execFileSync(builtProgram('chatur'), ['rooms', 'ban', 'Ben', '--data', server.folder]);
  await expect(ben.text('เจ้าของเซิร์ฟเวอร์แบนบัญชีนี้แล้ว')).toBeVisible();
  await expect(mali.text('You won')).toBeVisible();
  await expect(mali.text(/\(\+?0\)/)).toBeHidden();
  await mali.inspect('challenge-casual-result');
});

test('a link is a challenge to anyone, and a room takes an increment, a casual game and random colours', async ({
  phone: mali,
  anotherPhone,
  server,
}) => {
  const ben = await anotherPhone();
  await signUp(mali, server, 'Mali');
  await mali.button('Challenge by link').tap();
  await mali.page.getByRole('dialog').getByRole('radio', { name: 'Makruk' }).tap();
  await mali.page
    .getByRole('dialog')
    .getByRole('button', { name: /^15\+10/ })
    .tap();
  await mali.button('Copy link').waitFor();
  await mali.inspect('challenge-link');
  await mali.button('Copy link').tap();
  await ben.open(
    `/online/join?link=${encodeURIComponent(await mali.page.evaluate(() => navigator.clipboard.readText()))}`,
  );
  await ben.button('Connect').tap();
  await ben.page.getByLabel('Nickname').fill('Ben');
  await ben.button('Continue').tap();
  await ben.button('Done').tap();
  await byColour(mali, ben);
  await expect(ben.page.getByRole('heading', { name: 'Makruk · 15+10' })).toBeVisible();
  for (const phone of [mali, ben]) await ask(phone, { type: 'leave', room: (await roomOf(phone)).id });

  await mali.button('New room').tap();
  await choice(mali, '5 s').tap();
  for (const name of [/^Casual/, 'Random colours']) await mali.page.getByRole('switch', { name }).tap();
  await mali.inspect('room-options');
  await mali.button('Create room').tap();
  await ben.button(/^Mali.*Chess · 10\+5 · Casual · Random colours/).tap();
  await ben.button('I’m ready').waitFor();
  await expect(ben.text('Your rating at stake')).toBeHidden();
  await expect(mali.button('Swap colours')).toBeHidden();
  await mali.inspect('room-random-colours');
});

test('a pairing fetches players from a timed game and from watching, and one who never moves is passed over', async ({
  phone: mali,
  anotherPhone,
  server,
}) => {
  await server.kill();
  await server.start('--limit', 'first_move_ms=600000');
  const [ben, kit] = [await anotherPhone(), await anotherPhone()];
  for (const [name, phone] of Object.entries({ Mali: mali, Ben: ben, Kit: kit }))
    await signUp(phone, server, name);
  const seek = async (phone: Phone) => {
    await choice(phone, 'Makruk').tap();
    await phone.button(/^5\+3/).tap();
  };
  await seek(mali);
  await expect(mali.text('Waiting, including you: 1')).toBeVisible();
  await openGame(mali, { timeControl: { initialSeconds: 60, incrementSeconds: 0 } });
  await play(mali, 'e2e4', 2);
  await choice(ben, 'Makruk').tap();
  // Closing her own game stops its clock.
  await mali.face.answered('play.close', () => ben.button(/^5\+3.*1/).tap());
  await expect(mali.page.getByRole('heading', { name: 'Makruk · 5+3' })).toBeVisible();
  const players = await byColour(mali, ben);
  await playOn(players, 'e3e4 d6d5', 0, true);

  // Kit watches while he waits, reloads the page, and looks back.
  await seek(kit);
  await kit.link(/Mali/).tap();
  await kit.page.reload();
  await moveList(kit).first().tap();
  await playOn(players, 'e4d5', 2, true);
  await expect(moveList(kit)).toHaveCount(3);
  await kit.expectPiece('e4', 'white');
  await kit.inspect('watch-looking-back');

  // Killed in mid-game, the app comes back to it.
  await ben.restart();
  await expect(moveList(ben)).toHaveCount(3);
  await server.kill();
  await reach('reconnecting', [mali, ben, kit]);
  await server.start('--limit', 'first_move_ms=1500');
  await reach('online', [mali, ben, kit]);
  await expect.poll(async () => (await clocksOf(ben)).running).toBe('black');
  await ask(ben, { type: 'leave', room: (await roomOf(ben)).id });
  await expect(kit.text('Mali wins')).toBeVisible();
  await mali.button('New opponent').tap();
  for (const phone of [mali, kit]) await expect(phone.text('Called off')).toBeVisible();
  await kit.inspect('quick-called-off');
  await kit.button('New opponent').tap();
  await expect(kit.text('Waiting, including you: 1')).toBeVisible();
  expect((await kit.call('online.view', {})).session?.account?.ratings.makruk.value).toBe(1500);
});

test('a tap that reached no server starts no game later', async ({ phone, server }) => {
  await signUp(phone, server, 'Mali');
  await phone.button('Disconnect').tap();
  await server.kill();
  await phone.button(/^3\+2/).tap();
  await expect(phone.text('Not connected')).toBeVisible();
  await server.start();
  await phone.tapAfterPause(phone.button('Try again'));
  await phone.button('New room').waitFor();
  await expect(phone.button(/^3\+2/)).toBeVisible();
  expect((await phone.call('online.view', {})).session?.seek).toBeNull();
});
