// This version and the first release together, both as the real programs with their own screens.
import { existsSync, rmSync } from 'node:fs';
import type { RoomsSettings } from '../ui/src/core/generated';
import type { ProcessFace } from './support/face';
import type { Phone } from './support/phone';
import { FIRST_RELEASE } from './support/programs';
import { ask, choice, createRoom, expect, playOn, roomOf, signUp, startGame, test } from './support/rooms';

test.skip(!existsSync(FIRST_RELEASE), 'scripts/lib/first-release.js has not built the first release');

const SETTINGS: RoomsSettings = {
  game: 'chess',
  access: 'open',
  time: '10',
  minRating: 0,
  partnersShowCards: false,
};
const sessionOf = async (phone: Phone) => (await phone.call('online.view', {})).session;

async function downgrade(phone: Phone) {
  await phone.kill();
  rmSync(phone.folder, { recursive: true });
  (phone.face as ProcessFace).program = FIRST_RELEASE;
  await phone.start();
}

test('the first release’s app plays on this server, and can read all that it is sent', async ({
  phone: old,
  anotherPhone,
  server,
}) => {
  const [mali, ben] = [await anotherPhone(), await anotherPhone()];
  await downgrade(old);
  await signUp(old, server, 'Old');
  await signUp(mali, server, 'Mali');
  await signUp(ben, server, 'Ben');

  // It skips a message that it cannot read, so each of these lists would stay empty.
  for (const phone of [mali, ben])
    await ask(phone, { type: 'quick-game', game: 'chess', minutes: 3, incrementSeconds: 2, rated: false });
  await mali.square('a1').waitFor();
  for (const phone of [mali, ben]) await ask(phone, { type: 'leave', room: (await roomOf(phone)).id });
  const options = { incrementSeconds: 5, rated: true, randomColours: false };
  await ask(ben, { type: 'create-room-with', settings: SETTINGS, options });
  await createRoom(mali, {});
  await expect(old.button(/^Mali/)).toBeVisible();
  await expect(old.button(/^Ben/)).toBeHidden();
  await old.open('/online/players/2');
  await expect(old.text('Called off with Ben')).toBeVisible();
  await old.page.goBack();

  await old.button(/^Mali/).tap();
  await old.button('I am ready').tap();
  await mali.open('/online/room');
  await mali.button('I’m ready').tap();
  await mali.button('Start').tap();
  await ask(mali, { type: 'say', phrase: 'good-luck' });
  await playOn([mali, old], 'f2f3 e7e5 g2g4 d8h4');
  await expect(old.text('You won')).toBeVisible();
  await expect.poll(async () => (await sessionOf(old))?.libraryId).toEqual(expect.any(Number));
  expect((await sessionOf(old))?.account?.ratings.chess.value).toBe(1662);
});

test('this app plays on the first release’s server, hides what that lacks, and finds it after an upgrade', async ({
  phone: mali,
  anotherPhone,
  server,
}) => {
  await server.kill();
  rmSync(server.folder, { recursive: true });
  server.program = FIRST_RELEASE;
  await server.start();
  const ben = await anotherPhone();
  await signUp(mali, server, 'Mali');
  await signUp(ben, server, 'Ben');
  await ask(mali, { type: 'add-friend', player: 2 });
  await ask(ben, { type: 'add-friend', player: 1 });
  await expect(mali.text('No open seats right now')).toBeVisible();
  await expect(mali.text(/Quick game|Challenge|Watch/)).toBeHidden();
  await choice(mali, 'Friends').tap();
  await expect(mali.button(/^Online Ben/)).toBeVisible();
  await expect(mali.button('Challenge Ben')).toBeHidden();
  await mali.button('Disconnect').tap();
  await mali.button(/Mali$/).waitFor();
  await expect(mali.text('Quick game')).toBeHidden();
  await mali.button(/Mali$/).tap();
  await mali.button('New room').tap();
  await mali.button('Create room').waitFor();
  await expect(mali.text(/Added after each move|Casual|Random colours/)).toBeHidden();
  await mali.button('Create room').tap();
  await mali.button('Leave the room').waitFor();
  await ask(mali, { type: 'leave', room: (await roomOf(mali)).id });

  await startGame([mali, ben]);
  await playOn([mali, ben], 'f2f3 e7e5');
  await expect(mali.button('Say something')).toBeHidden();
  await server.kill();
  server.program = undefined;
  await server.start();
  for (const phone of [mali, ben]) await phone.button('Say something').waitFor();
  await playOn([mali, ben], 'g2g4 d8h4', 2);
  await expect(mali.text('1,338? (−162)')).toBeVisible();
});
