// One address behind TLS, with the web app and its rooms.
import { mergeTests } from '@playwright/test';
import type { Phone } from '../support/phone';
import {
  byColour,
  chooseNickname,
  createRoom,
  enterAddress,
  playOn,
  startGame,
  test as withRooms,
} from '../support/rooms';
import { SITE } from '../support/site';
import { expect, keptOffline, test as withDevices } from './device';
import { startProxy } from './proxy';

const test = mergeTests(withDevices, withRooms).extend<{ club: Awaited<ReturnType<typeof startProxy>> }>({
  club: async ({ server }, use) => {
    await server.kill();
    await server.start('--site', SITE, '--behind-proxy');
    const proxy = await startProxy(test.info().outputPath('proxy'), server.address);
    const usual = { ...process.env };
    await use(proxy);
    await proxy.stop();
    process.env = usual;
  },
});

async function foolsMate(white: Phone, black: Phone) {
  await playOn([white, black], 'f2f3 e7e5 g2g4 d8h4');
  await expect(black.text('You won')).toBeVisible();
  await expect(white.text('1,338? (−162)')).toBeVisible();
}

test('a friend who has installed nothing follows an https link into a rated game', async ({
  anotherDevice,
  club,
}) => {
  const mali = await anotherDevice(club).newTab(club.url);
  await mali.page.addInitScript(() => {
    navigator.share = async (shared) => void Object.assign(window, { shared });
  });
  await mali.start();
  await keptOffline(mali);
  await mali.link(/Play with others/).tap();
  await mali.button(/^This site’s rooms/).waitFor();
  await expect(mali.button(/^Host on this device/)).toHaveCount(0);
  await mali.inspect('site-servers');
  await mali.button(/^Enter an address/).tap();
  await mali.page.getByLabel('Address or link').fill('127.0.0.1:7878');
  await mali.button('Connect').tap();
  await expect(mali.text('A web app can reach only servers with a certificate')).toBeVisible();
  await mali.inspect('site-local-address');
  await mali.button('Close').tap();
  await mali.button(/^This site’s rooms/).tap();
  await chooseNickname(mali, 'Mali');
  await createRoom(mali, { access: 'private' });
  await mali.open('/online/room');
  await mali.button(/^Share this room/).tap();
  await mali.page.getByRole('dialog').getByRole('button', { name: 'Share' }).tap();
  await mali.inspect('site-share');
  const link = await mali.page.evaluate<string>('shared.text');
  expect(link).toMatch(new RegExp(`^${club.url}#/join\\?room=\\w+$`));
  await mali.button('Close').tap();

  const ben = await anotherDevice(club).visit(link);
  await ben.inspect('site-invitation');
  await ben.button('Connect').tap();
  await chooseNickname(ben, 'Ben');
  await ben.button('I’m ready').tap();
  await expect(mali.text(/^Ready$/)).toBeVisible();
  await mali.button('I’m ready').tap();
  await mali.button('Start').tap();
  await ben.square('a1').waitFor();
  await foolsMate(mali, ben);
});

test('two visitors to a club’s site are in a rated game after two taps and a nickname each', async ({
  anotherDevice,
  club,
}) => {
  const visitors = [
    await anotherDevice(club).visit(club.url),
    await anotherDevice(club).visit(club.url),
  ] as const;
  for (const [index, phone] of visitors.entries()) {
    await phone.link(/Play with others/).tap();
    await phone.button(/^3\+2/).tap();
    await phone.page.getByLabel('Nickname').fill(`Guest ${index}`);
    await phone.page.keyboard.press('Enter');
  }
  await foolsMate(...(await byColour(...visitors)));
});

test('the native client plays over wss://, but only with a certificate that it trusts', async ({
  anotherPhone,
  anotherDevice,
  club,
  host,
}) => {
  const native = await anotherPhone();
  await enterAddress(native, club.url);
  await expect(native.text('The server’s certificate is not valid')).toBeVisible();
  process.env.SSL_CERT_FILE = club.authority;
  await native.restart();
  await enterAddress(native, club.url);
  await chooseNickname(native, 'Mali');
  const linkOf = async (web?: boolean) => (await native.call('online.share', { room: null, web }))[0].link;
  expect(await linkOf()).toMatch(/^chatur:\/\/join\?server=wss:/);
  expect(await linkOf(true)).toBe(`${club.url}#/join`);

  // This copy of the web app is from another host than the rooms.
  const web = await anotherDevice(club).visit(host.url);
  await enterAddress(web, await linkOf(true));
  await chooseNickname(web, 'Ben');
  await startGame([native, web]);
  await foolsMate(native, web);
});
