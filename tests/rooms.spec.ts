// Finding each other on a real server: accounts, friends, the lobby and hosting.
import { play, moveList } from './support/play';
import {
  choice,
  chooseNickname,
  createRoom,
  enterAddress,
  expect,
  signUp,
  startHosting,
  test,
} from './support/rooms';

test('two strangers become friends, meet by an invitation, and play to a mate and new ratings', async ({
  phone: mali,
  anotherPhone,
  server,
}) => {
  const ben = await anotherPhone();
  await mali.link(/Play with others/).tap();
  await mali.button(/^Enter an address/).waitFor();
  await mali.inspect('online-servers');
  await mali.button('Back').tap();
  await signUp(mali, server, 'Mali');
  await enterAddress(ben, server.address);
  await ben.page.getByLabel('Nickname').fill('mali');
  await ben.button('Continue').tap();
  await expect(ben.text('This nickname is taken.')).toBeVisible();
  await ben.inspect('online-sign-up');
  await chooseNickname(ben, '<b>Ben</b>');

  await choice(mali, 'Players').tap();
  await mali.page.getByRole('searchbox').fill('ben');
  await mali.button('Add <b>Ben</b> as a friend').tap();
  await expect(mali.text('Request sent')).toBeVisible();
  await mali.inspect('online-players');
  await choice(ben, 'Friends (1)').tap();
  await ben.inspect('online-friends');
  await ben.button('Accept the request from Mali').tap();
  await expect(mali.text(/^Friend$/)).toBeVisible();

  await choice(mali, 'Rooms').tap();
  await mali.button('New room').tap();
  await choice(mali, '5 min').tap();
  await choice(mali, '2,000').tap();
  await mali.inspect('online-create');
  await mali.button('Create room').tap();
  await expect(mali.text('Waiting for players.')).toBeVisible();
  await mali.inspect('online-room-waiting');

  await choice(ben, 'Rooms').tap();
  const listing = ben.button(/^Mali \(1,500\?\)/);
  await ben.button('Filter').tap();
  await choice(ben, '30 min').tap();
  await ben.inspect('online-filter');
  await ben.button('Show rooms').tap();
  await expect(ben.text('No rooms match')).toBeVisible();
  await ben.button('Filter (1)').tap();
  await choice(ben, '5 min').tap();
  await choice(ben, '2,000').tap();
  await ben.button('Show rooms').tap();
  await listing.tap();
  await expect(ben.text('Your rating is below this room’s minimum.')).toBeVisible();

  await mali.button(/^Invite a player/).tap();
  await mali.button('Invite <b>Ben</b>').tap();
  await mali.button(/^Withdraw/).waitFor();
  await mali.inspect('online-invite');
  await expect(listing).toHaveCount(2);
  await ben.inspect('online-lobby');
  await listing.first().tap();

  await ben.button('I’m ready').tap();
  await expect(mali.text(/^Ready$/)).toBeVisible();
  await mali.button('Swap colours').tap();
  await expect(ben.text(/^White · 1,500\? · You$/)).toBeVisible();
  await expect(ben.page.getByRole('definition')).toHaveText(['+162', '0', '−162', '−324']);
  await mali.button('I’m ready').tap();
  await expect(mali.button('Start')).toBeDisabled();
  await mali.inspect('online-room-full');
  await ben.button('I’m ready').tap();
  await mali.button('Start').tap();

  for (const [index, move] of ['f2f3', 'e7e5', 'g2g4', 'd8h4'].entries()) {
    const mover = index % 2 ? mali : ben;
    await expect(mover.text('Your move.')).toBeVisible();
    if (index === 3) await mali.inspect('online-game');
    await play(mover, move, index + 1);
    if (index > 0) continue;
    await expect(ben.button(/Hint|Undo/)).toHaveCount(0);
    await expect(ben.call('review.openPosition', { variant: 'chess', fen: null })).rejects.toThrow(
      'online-game',
    );
  }
  await expect(mali.text('You won')).toBeVisible();
  await expect(ben.text('You lost')).toBeVisible();
  await expect(ben.text('1,662? (+162)')).toBeVisible();
  await expect(ben.text('1,338? (−162)')).toBeVisible();
  await mali.inspect('online-result');

  await ben.button('Rematch').tap();
  await mali.button('Accept rematch').tap();
  await expect(moveList(mali)).toHaveCount(0);
  await expect(mali.text('Your move.')).toBeVisible();
  await mali.button('Leave').tap();
  await expect(mali.text('your rating stays as it is')).toBeVisible();
  await mali.button('Leave the game').tap();
  await expect(ben.text('Called off, unrated')).toBeVisible();

  await choice(mali, 'Ranking').tap();
  await expect(mali.text('Your place: 1')).toBeVisible();
  await mali.inspect('online-ranking');
  await mali.button(/<b>Ben<\/b>/).tap();
  await expect(mali.page.getByRole('img', { name: 'Rating: 1,500, 1,338' })).toBeVisible();
  await expect(mali.text('Lost to Mali')).toBeVisible();
  await mali.inspect('online-profile');
  await mali.open('/library');
  await expect(mali.link(/<b>Ben<\/b>/)).toBeVisible();
});

test('an account moves by its recovery code, blocks a player, and is deleted', async ({
  phone: old,
  anotherPhone,
  server,
}) => {
  const [fresh, ben] = [await anotherPhone(), await anotherPhone()];
  const code = await signUp(old, server, 'Mali');
  await signUp(ben, server, 'Ben');
  await createRoom(ben, {});

  await enterAddress(fresh, server.address);
  await fresh.button('I have a recovery code').tap();
  await fresh.page.getByLabel('Recovery code').fill(code.toLowerCase());
  await fresh.button('Move my account here').tap();
  await fresh.button('Done').waitFor();
  await fresh.inspect('online-recovery-code');
  await fresh.button('Done').tap();
  await expect(old.text('Your account has connected from another device.')).toBeVisible();
  await old.inspect('online-not-connected');

  await expect(fresh.button(/^Ben/)).toBeVisible();
  await choice(fresh, 'Players').tap();
  await fresh.button(/^Online Ben/).tap();
  await fresh.button('Block').tap();
  await fresh.page.getByRole('dialog').getByRole('button', { name: 'Block' }).tap();
  await expect(fresh.button('Unblock')).toBeVisible();
  await fresh.button('Back').tap();
  await choice(fresh, 'Rooms').tap();
  await expect(fresh.text('No open seats right now')).toBeVisible();

  await fresh.button('Account').tap();
  await fresh.button('Delete account').waitFor();
  await fresh.inspect('online-account');
  await fresh.button('Delete account').tap();
  await fresh.page.getByRole('dialog').getByRole('button', { name: 'Delete account' }).tap();
  await expect(fresh.page.getByLabel('Nickname')).toBeVisible();
  await choice(ben, 'Players').tap();
  await expect(ben.text('No player found')).toBeVisible();
});

test('a phone hosts, and a friend enters its private room by a link', async ({
  phone: host,
  anotherPhone,
}) => {
  const guest = await anotherPhone();
  const address = await startHosting(host, 'Mali');
  await host.button('New room').tap();
  await host.page.getByRole('dialog').getByRole('radio', { name: 'Makruk' }).tap();
  await choice(host, 'Private').tap();
  await host.button('Create room').tap();
  await host.button(/^Share this room/).tap();
  // A machine that is on no local network has no address to share.
  await host.button(/^(Copy link|Try again)$/).waitFor();
  await host.inspect('online-share');

  const { session } = await host.call('online.view', {});
  const link = `chatur://join?server=${address}&room=${session?.room?.code}`;
  await guest.open(`/online/join?link=${encodeURIComponent(link)}`);
  await guest.button('Connect').waitFor();
  await guest.inspect('online-link');
  expect((await guest.call('online.view', {})).session).toBeNull();
  await guest.button('Connect').tap();
  await chooseNickname(guest, 'Ben');
  await guest.button('I’m ready').tap();
  await host.button('I’m ready').tap();
  await host.button('Start').tap();
  await play(host, 'e3e4', 1, { confirm: true });
  await guest.expectPiece('e4', 'white Bia');

  await host.button('Back').tap();
  await host.button('Stop hosting').tap();
  await host.page.getByRole('dialog').getByRole('button', { name: 'Stop hosting' }).tap();
  await expect(guest.text('The server has stopped')).toBeVisible();
});

test('the camera reads a room’s QR code from another phone’s screen', async ({
  phone: mali,
  anotherPhone,
  server,
}) => {
  const ben = await anotherPhone();
  await signUp(mali, server, 'Mali');
  await createRoom(mali, { access: 'private' });
  await mali.button('Return to your room').tap();
  await mali.button(/^Share this room/).tap();
  const code = mali.page.getByRole('img', { name: 'QR code for joining' });
  const picture = (await code.screenshot({ animations: 'disabled' })).toString('base64');
  await mali.inspect('online-qr');

  await ben.page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 640 });
    setInterval(() => canvas.getContext('2d')?.drawImage(image, 0, 0, 640, 640), 50);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  }, picture);
  await ben.link(/Play with others/).tap();
  await ben.button(/^Scan a QR code/).tap();
  await chooseNickname(ben, 'Ben');
  await expect(mali.text(/^Ben$/)).toBeVisible();
});
