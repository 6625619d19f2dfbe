// What docs/data.md promises of crashes, a full quota and a damaged file, and storage that is refused.
import { readFileSync, writeFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { filesIn } from '../../scripts/lib/site/seal.js';
import { importGames, manyGames } from '../support/games';
import { Phone } from '../support/phone';
import { moveList, openGame, play } from '../support/play';
import { SITE, type StaticHost } from '../support/site';
import { announceSearches, hideDuringSearch, LONG_THINK, STOPPED } from './call-off';
import { expect, keptOffline, test, workers, type Device } from './device';

const HEADER_BYTES = 4096;

/** The core asks the time in the middle of a move's transaction. */
const breakCore = (phone: Phone) =>
  workers(phone, 'core')[0].evaluate(() => {
    Date.now = () => {
      throw new Error('broken');
    };
  });

test('a crashed core restarts on the same game, and one that keeps crashing stops', async ({
  device,
  host,
}) => {
  const phone = await device.visit(host.url);
  await openGame(phone, { twoPeople: true });
  await play(phone, 'e2e4', 1);
  await breakCore(phone);
  await phone.tapMove('e7e5');
  await expect(phone.text('Chatur has restarted')).toBeVisible();
  await expect(moveList(phone)).toHaveCount(1);
  await play(phone, 'c7c5', 2);

  // However slow the machine, the second crash must seem to follow closely.
  await phone.page.evaluate(() => (performance.now = () => 1000));
  await breakCore(phone);
  await phone.tapMove('g1f3');
  await expect(phone.text('Chatur keeps stopping')).toBeVisible();
  await phone.button('Try again').tap();
  await phone.link(/· 1 move/).tap();
  await expect(moveList(phone)).toHaveText([/e4/, /c5/]);
});

test('a crashed search is told of, and the game goes on', async ({ device, host }) => {
  const phone = await device.visit(host.url);
  await openGame(phone, { level: 3 });
  await play(phone, 'e2e4', 2);
  await workers(phone, 'search')[0].evaluate(() => {
    performance.now = () => {
      throw new Error('broken');
    };
  });
  await play(phone, 'g1f3', 4);
  await expect(phone.text('had to act without its search')).toBeVisible();
  await play(phone, 'h1g1', 6);
  expect(workers(phone, 'search')).toHaveLength(1);
  expect(phone.scriptErrors.splice(0).join()).toMatch(/^(Error: broken|$)/);
});

test('a search that is called off stops, and its worker serves the next', async ({ device, host }) => {
  const phone = await device.visit(host.url);
  await openGame(phone, { level: 3 });
  await play(phone, 'e2e4', 2);
  await workers(phone, 'search')[0].evaluate(announceSearches);
  await phone.open('/');
  await phone.page.evaluate(`(${hideDuringSearch})(window)`);
  await openGame(phone, LONG_THINK);
  await expect.poll(() => phone.page.evaluate('window.answer')).toBe(STOPPED);
  await expect(moveList(phone)).toHaveCount(0);
  await phone.setHidden(false);
  await expect(moveList(phone)).toHaveCount(1);
  expect(workers(phone, 'search')).toHaveLength(1);
});

async function setQuota(phone: Phone, quotaSize?: number) {
  const devtools = await phone.page.context().newCDPSession(phone.page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(phone.url).origin, quotaSize });
}

test('on a full quota an action is refused, the app still opens, and deleting makes room', async ({
  device,
  host,
}) => {
  const phone = await device.visit(host.url);
  await keptOffline(phone);
  const usage = async () => (await phone.page.evaluate(() => navigator.storage.estimate())).usage ?? 0;
  const fillers: number[] = [];
  async function fill() {
    for (const size of [100_000, 3000, 0]) {
      const add = async () => {
        for (let tries = 0; tries < 200; tries++)
          fillers.push(
            await importGames(phone, `[White "${fillers.length}"] 1. e4 {${'x'.repeat(size)}} 1-0`),
          );
      };
      await expect(add()).rejects.toThrow('the storage is full');
    }
  }
  async function isRefusedUntilGamesGo() {
    const before = await phone.call('games.countInProgress', {});
    await phone.open('/new/chess');
    await phone.button('Start').tap();
    await expect(phone.text('Nothing was saved: the storage is full')).toBeVisible();
    expect(await phone.call('games.countInProgress', {})).toBe(before);
    for (const id of fillers.splice(0, 2)) await phone.call('library.delete', { id });
    expect(await phone.call('library.erase', { deleted: true })).toBe(2);
    await phone.button('Start').tap();
    await play(phone, 'e2e4', 2);
  }

  await setQuota(phone, (await usage()) + (1 << 19));
  await fill();
  await isRefusedUntilGamesGo();

  // Chromium gives each open file room to grow, and takes that back as it closes. This time there is none.
  await fill();
  await setQuota(phone, 1);
  await phone.restart();
  await expect(moveList(phone)).toHaveCount(2);
  await isRefusedUntilGamesGo();
});

/** The file on the real disk that stands for `name`. */
function fileOf(device: Device, name: string) {
  const folder = join(device.profile, 'Default/File System');
  const paths: string[] = filesIn(folder).map((file: string) => join(folder, file));
  const path = paths.find((path) => new RegExp(`^${name}\\0`).test(readFileSync(path, 'latin1')));
  if (!path) throw new Error(`there is no ${name}`);
  return path;
}

for (const [part, from, keptAs] of [
  ['its contents', HEADER_BYTES, 'damaged-\\d+/chatur.sqlite'],
  ['its name too', 0, ''],
] as const)
  test(`a database that has lost ${part} is kept, and its games come back`, async ({ device, host }) => {
    const before = await device.visit(host.url);
    await importGames(before, manyGames(3));
    await before.setHidden(true);
    await expect.poll(async () => (await before.call('backup.status', {})).automatic).toHaveLength(1);
    await device.quit();
    const path = fileOf(device, 'chatur.sqlite');
    const damaged = readFileSync(path).fill(0, from, 3 * HEADER_BYTES);
    writeFileSync(path, damaged);

    const phone = await device.visit(host.url);
    await expect(phone.text('Your saved data was damaged')).toBeVisible();
    await phone.button('Recover my data').tap();
    await expect(phone.text('3 games were restored.')).toBeVisible();
    await phone.restart();
    await phone.link(/^Library/).tap();
    await expect(phone.link(/Player \d/)).toHaveCount(3);
    expect(readFileSync(path).subarray(HEADER_BYTES).equals(damaged.subarray(HEADER_BYTES))).toBe(true);
    if (keptAs) expect(fileOf(device, keptAs)).toBe(path);
  });

test('where nothing can be stored, the app says so and offers no game', async ({ anotherDevice, host }) => {
  const plain = anotherDevice({ args: ['--host-resolver-rules=MAP club.test 127.0.0.1'] });
  const insecure = await plain.visit(host.url.replace('127.0.0.1', 'club.test'));
  await expect(insecure.text('Chatur needs an https:// address')).toBeVisible();
  await insecure.inspect('site-insecure');
  await plain.quit();

  const blocking = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(join(plain.profile, 'Default/Preferences'), JSON.stringify(blocking));
  const refused = await plain.visit(host.url);
  await expect(refused.text('This browser will not store your games')).toBeVisible();
  await refused.inspect('site-no-storage');
  await expect(refused.page.getByRole('link')).toHaveCount(0);
});

test('a first download that breaks off is named, and can be tried again', async ({ device, host }) => {
  host.intercept = (name, response) => name.endsWith('.wasm') && Boolean(response.destroy());
  const phone = await device.visit(host.url);
  await expect(phone.text('Chatur did not finish downloading')).toBeVisible();
  host.intercept = undefined;
  await phone.button('Try again').tap();
  await expect(phone.link(/^Chess/)).toBeVisible();
});

/** Keeps the next request for the module waiting. The host answers later ones as usual. */
const holdModule = (host: StaticHost) =>
  new Promise<[name: string, response: ServerResponse]>((resolve) => {
    host.intercept = (name, response) => {
      if (!name.endsWith('.wasm')) return false;
      host.intercept = undefined;
      resolve([name, response]);
      return true;
    };
  });

test('a download that breaks off only once is made again, unasked', async ({ device, host }) => {
  void holdModule(host).then(([, response]) =>
    response.writeHead(200, { 'Content-Length': 1000 }).write('\0asm', () => response.destroy()),
  );
  const phone = await device.visit(host.url);
  await expect(phone.link(/^Chess/)).toBeVisible();
});

test('in a private window the app starts while the module is being fetched for offline use too', async ({
  browser,
  host,
}) => {
  const held = holdModule(host);
  const phone = new Phone(await browser.newPage(), host);
  await phone.page.goto(host.url);
  const [module, response] = await held;
  // As the service worker asks. One of those that share the download gets it, and of many that is seldom the page.
  await phone.page.evaluate((url) => {
    for (let count = 0; count < 8; count++)
      void fetch(url, { cache: 'force-cache' }).then((shared) => shared.arrayBuffer());
  }, module);
  // In chunks, so that the browser cannot know beforehand that its cache is too small.
  response.writeHead(200).end(readFileSync(join(SITE, module)));

  await expect(phone.link(/^Chess/)).toBeVisible();
  await phone.page.close();
  await phone.stop();
});
