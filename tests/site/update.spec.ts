import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, seal } from '../../scripts/lib/site/seal.js';
import type { Phone } from '../support/phone';
import { moveList, openGame, play } from '../support/play';
import { SITE } from '../support/site';
import { expect, keptOffline, test } from './device';

/** A release in which every script has another name, as after a real change, and so has the library's heading. */
function laterRelease() {
  const folder = test.info().outputPath('release');
  cpSync(SITE, folder, { recursive: true, filter: (path) => !path.endsWith('.gz') });
  const worker = readFileSync(join(folder, 'sw.js'), 'utf8').replace(/.*\n/, '');
  rmSync(join(folder, 'sw.js'));
  for (const name of filesIn(folder).filter((name: string) => /\.(html|js)$/.test(name))) {
    const path = join(folder, name);
    const text = readFileSync(path, 'utf8').replace(/(-[\w-]{8})\.js\b/g, '$1-2.js');
    writeFileSync(path, text.replaceAll('Position editor', 'Later editor'));
    renameSync(path, path.replace(/\.js$/, '-2.js'));
  }
  seal(folder, worker);
  return folder;
}

/** Has the app look for a release, and gives what becomes of the one that it finds. */
function look({ page }: Phone) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener('updatefound', resolve));
    dispatchEvent(new Event('online'));
    await found;
    const worker = registration.installing;
    await new Promise((resolve) => worker?.addEventListener('statechange', resolve));
    return worker?.state;
  });
}

test('an update comes whole or not at all, and is offered outside a game', async ({ device, host }) => {
  let phone = await device.visit(host.url);
  await keptOffline(phone);
  await openGame(phone, { twoPeople: true });
  await play(phone, 'e2e4', 1);
  host.folder = laterRelease();
  const isLibrary = (name: string) => /Library-.*\.js$/.test(name);

  host.intercept = (name, response) => isLibrary(name) && Boolean(response.end('// cut short'));
  expect(await look(phone)).toBe('redundant');
  host.intercept = isLibrary;
  host.asked.length = 0;
  look(phone).catch(() => undefined);
  await expect.poll(() => host.asked.some(isLibrary)).toBe(true);
  await device.kill();
  await host.stop();
  phone = await device.visit(host.url);
  await play(phone, 'e7e5', 2);

  host.intercept = undefined;
  await host.start();
  expect(await look(phone)).toBe('installed');
  await host.stop();
  expect(host.asked.filter((name) => name.endsWith('.wasm'))).toEqual([]);
  await play(phone, 'g1f3', 3);
  await expect(phone.text('A new version')).toHaveCount(0);
  await phone.button('Back').tap();
  await expect(phone.text('A new version is ready')).toBeVisible();
  await phone.inspect('site-update');
  await phone.link(/^Position editor/).tap();
  await phone.square('a1').waitFor();
  await phone.button('Back').tap();

  await phone.button('Update').tap();
  await expect(phone.link(/^Later editor/)).toBeVisible();
  await expect(phone.text('A new version')).toHaveCount(0);
  await phone.link(/· 2 moves/).tap();
  await expect(moveList(phone)).toHaveCount(3);
  await phone.open('/library');
  await expect(phone.page.getByRole('heading', { name: 'Library' })).toBeVisible();
  expect(await phone.page.evaluate(() => caches.keys())).toHaveLength(1);
});

test('a first visit that straddles a release is offered the later one', async ({ device, host }) => {
  const later = laterRelease();
  host.intercept = (name) => {
    if (name === 'sw.js') host.folder = later;
    return false;
  };
  const phone = await device.visit(host.url);
  await phone.button('Update').tap();
  await expect(phone.link(/^Later editor/)).toBeVisible();
});
