// Getting onto the home screen, the phone's comforts, and moving between the web app and the native one.
import { restore, saveBackup } from '../support/backups';
import { importGames, manyGames } from '../support/games';
import type { Phone } from '../support/phone';
import { moveList, openGame, play } from '../support/play';
import { SCREENS } from '../support/screens';
import { expect, keptOffline, test } from './device';

declare const seen: string[];

test('Chromium would install it, and Install brings up its prompt', async ({ device, host }) => {
  const phone = await device.newTab(host.url);
  await phone.page.addInitScript(() => {
    addEventListener('beforeinstallprompt', ({ isTrusted }) =>
      Object.assign(window, { isOffered: isTrusted }),
    );
  });
  await phone.start();
  await phone.page.waitForFunction('window.isOffered');
  await keptOffline(phone);
  const devtools = await phone.page.context().newCDPSession(phone.page);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  await expect(phone.text('A browser may clear them')).toBeVisible();
  for (const game of [/^Chess/, /^Memory/]) await expect(phone.link(game)).toBeInViewport();
  await phone.inspect('site-home');

  // A headless browser has no prompt to answer.
  await phone.page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await phone.button('Install').tap();
  await expect(phone.button('Install')).toHaveCount(0);
  await expect(phone.text('A browser may clear them')).toHaveCount(0);
});

test('an iPhone is shown the Share sheet’s steps, and Your data says how safe it is', async ({
  device,
  host,
}) => {
  const phone = await device.newTab(host.url);
  await phone.page.addInitScript(() => {
    Object.assign(navigator, { standalone: false });
    addEventListener('beforeinstallprompt', (event) => event.stopImmediatePropagation());
  });
  await phone.start();
  await phone.useScreen(SCREENS[2]);
  await phone.button('Install').tap();
  await expect(phone.text('Choose Add to Home Screen')).toBeVisible();
  await phone.inspect('site-install');
  await phone.page.goBack();
  await phone.button('Close').tap();
  await phone.page.reload();
  await phone.link(/^Chess/).waitFor();
  await expect(phone.text('A browser may clear them')).toHaveCount(0);

  await phone.open('/data');
  await expect(phone.text('This browser might not keep your data')).toBeVisible();
  await expect(phone.text('Safari may clear a site that is not installed')).toBeVisible();
  await phone.inspect('site-data');
  const devtools = await phone.page.context().newCDPSession(phone.page);
  await devtools.send('Browser.grantPermissions', { permissions: ['durableStorage'] });
  await phone.page.reload();
  await phone.text('Automatic backups').tap();
  await expect(phone.text('This browser will keep your data')).toBeVisible();
});

test('a board keeps the screen on, also after the background, and a move is felt', async ({
  device,
  host,
}) => {
  const phone = await device.newTab(host.url);
  await phone.page.addInitScript(() => {
    Object.assign(window, { seen: [] });
    navigator.vibrate = () => Boolean(seen.push('vibrate'));
    navigator.wakeLock.request = async () => {
      seen.push('hold');
      return { release: async () => void seen.push('release') } as WakeLockSentinel;
    };
  });
  await phone.start();
  const lastSeen = () => phone.page.evaluate(() => seen.at(-1));
  await openGame(phone, { twoPeople: true });
  await expect.poll(lastSeen).toBe('hold');
  await play(phone, 'e2e4', 1);
  await expect.poll(lastSeen).toBe('vibrate');
  await phone.setHidden(true);
  await phone.setHidden(false);
  await expect.poll(lastSeen).toBe('hold');
  await phone.button('Back').tap();
  await expect.poll(lastSeen).toBe('release');
});

async function moveBackup(from: Phone, to: Phone, report: string) {
  await from.open('/data');
  const backup = await saveBackup(from);
  await to.open('/data');
  await restore(to, backup, report);
  await to.button('Done').tap();
}

test('a backup moves from the native app to the web app, and back', async ({
  phone: native,
  device,
  host,
}) => {
  await importGames(native, manyGames(3));
  await openGame(native, { twoPeople: true });
  await play(native, 'e2e4', 1);
  const web = await device.visit(host.url);
  await moveBackup(native, web, '4 games were restored.');
  await web.open('/');
  await web.link(/· 1 move/).tap();
  await play(web, 'e7e5', 2);
  await moveBackup(web, native, '1 game was restored.');
  await native.open('/');
  await native.link(/· 1 move/).tap();
  await expect(moveList(native)).toHaveText([/e4/, /e5/]);
});
