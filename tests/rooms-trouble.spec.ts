// Rooms when a host stops, a player goes, or a tap would cost more than it seems to.
import type { RoomsRequest } from '../ui/src/core/generated';
import type { Phone } from './support/phone';
import { moveList, play } from './support/play';
import {
  chooseNickname,
  createRoom,
  enterAddress,
  expect,
  roomOf,
  signUp,
  startGame,
  startHosting,
  test,
} from './support/rooms';

const ask = (phone: Phone, request: RoomsRequest) => phone.call('online.ask', { request });

test('a host follows a guest’s link to their own server, and the guest can leave when it stops', async ({
  phone: host,
  anotherPhone,
}) => {
  const guest = await anotherPhone();
  const address = await startHosting(host, 'Mali');
  await enterAddress(guest, address);
  await chooseNickname(guest, 'Ann ❤️');
  await createRoom(guest, {});
  const link = `chatur://join?server=${address}&room=${(await roomOf(guest)).code}`;
  await host.open(`/online/join?link=${encodeURIComponent(link)}`);
  await host.button('Connect').tap();
  await expect(host.text('Ann ❤️')).toBeVisible();

  await guest.button('Disconnect').tap();
  await expect(guest.text('You created this room, so it closes for everyone.')).toBeVisible();
  await guest.button('Cancel').tap();
  await host.button('Leave the room').tap();
  await expect(guest.text('Mali has left the room.')).toBeVisible();
  await ask(guest, { type: 'leave', room: (await roomOf(guest)).id });

  await startGame([guest, host]);
  await play(guest, 'e2e4', 1);
  await expect(moveList(host)).toHaveCount(1);
  await host.call('online.disconnect', {});
  await expect(guest.text('The server has stopped')).toBeVisible();
  await expect(guest.page.locator('[role=timer].running')).toHaveCount(0);
  await guest.inspect('online-stopped');
  await guest.button('Leave').tap();
  await expect(guest.text(/your rating stays as it is/)).toBeVisible();
  await guest.button('Leave the game').tap();
  await expect(guest.button(/^Host on this device/)).toBeVisible();
  await expect(guest.text('Your seat')).toBeHidden();
});

test('an invitation to a full room offers no Join, and a draw offer at cards gets its answer', async ({
  phone: mali,
  anotherPhone,
  server,
}) => {
  const ben = await anotherPhone();
  await signUp(mali, server, 'Mali');
  await signUp(ben, server, 'Ben');
  await createRoom(mali, { game: 'cards', time: 'unlimited' });
  await ask(mali, { type: 'invite', player: 2 });
  const invitations = ben.page.locator('section', { hasText: 'Invitations' });
  await expect(invitations).toContainText('Join');
  for (const seat of [1, 2, 3]) await ask(mali, { type: 'seat-computer', seat, level: 'beginner' });
  await expect(invitations).toContainText('Full');
  await expect(invitations).not.toContainText('Join');
  await ben.inspect('online-full-invitation');

  await mali.button('Return to your room').tap();
  await expect(mali.text(/One turn may take up to 10 min/)).toBeVisible();
  await mali.inspect('online-turn-limit');
  await mali.button('I’m ready').tap();
  await mali.button('Start').tap();
  await mali.button('Game menu').tap();
  await mali.button('Offer a draw').tap();
  await expect(mali.text(/The other team declined|Both teams agreed/)).toBeVisible();
});

test('a slow phone that is still leaving one room shows the game that begins in the next', async ({
  phone: mali,
  anotherPhone,
  server,
}) => {
  const ben = await anotherPhone();
  await signUp(mali, server, 'Mali');
  await signUp(ben, server, 'Ben');
  await mali.button('New room').tap();
  await mali.button('Create room').tap();
  await mali.button('Leave the room').waitFor();
  const devtools = await mali.page.context().newCDPSession(mali.page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await ask(mali, { type: 'leave', room: (await roomOf(mali)).id });
  await startGame([mali, ben]);
  await play(mali, 'e2e4', 1);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });

  // Beneath the game lies one lobby, and then Home.
  await mali.page.goBack();
  await expect(mali.button('Disconnect')).toBeVisible();
  await mali.page.goBack();
  await expect(mali.link(/Play with others/)).toBeVisible();
});
