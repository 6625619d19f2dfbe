// The web app on a profile on the disk, beside `chatur web` and the native engine.
import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { keptOffline, test } from '../../tests/site/device';
import { inModule } from '../../tests/site/module';
import type { Phone } from '../../tests/support/phone';
import { moveList, openGame, play } from '../../tests/support/play';
import { builtProgram } from '../../tests/support/programs';
import { SITE } from '../../tests/support/site';
import {
  centre,
  report,
  SLOWDOWN,
  slowDown,
  timeOpening,
  watchForHome,
  type Probed,
} from '../screens/measure';

const RUNS = 11;

function megabytes(names: string[]): string {
  const sizes = [...new Set(names)].map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  return `${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(2)} MB in ${sizes.length} files`;
}

test('the download', async ({ anotherDevice, host }) => {
  const phone = await anotherDevice({ serviceWorkers: 'block' }).visit(host.url);
  await phone.link(/^Chess/).tap();
  await phone.button('Start').tap();
  await play(phone, 'e2e4', 2);
  console.log(`Until the computer's first reply, gzipped: ${megabytes(host.asked)}`);
  await keptOffline(await anotherDevice().visit(host.url));
  console.log(`All that is kept for use offline: ${megabytes(host.asked)}`);
});

async function timeOpenings(what: string, page: Page, url: string): Promise<void> {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await timeOpening(page, url));
  report(what, times);
}

test('a second visit', async ({ device, host, phone: native }) => {
  const { page } = await device.visit(host.url);
  await keptOffline(device.tabs[0]);
  await watchForHome(page);
  await timeOpenings('Home is usable', page, host.url);

  // Chromium slows only a page's own thread. This slows the workers too, and the browser with them.
  const group = -(await device.processId());
  let isStuttering = true;
  const stutter = (async () => {
    while (isStuttering) {
      process.kill(group, 'SIGSTOP');
      await sleep(10 * (SLOWDOWN - 1));
      process.kill(group, 'SIGCONT');
      await sleep(10);
    }
  })();
  await timeOpenings('  with the whole browser running a quarter of the time', page, host.url);
  isStuttering = false;
  await stutter;

  const devtools = await slowDown(page);
  await timeOpenings('  with the CPU slowed four times', page, host.url);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await watchForHome(native.page);
  await slowDown(native.page);
  await timeOpenings('  the same on chatur web', native.page, native.url);
});

const GAME =
  'e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1g1 f7f6 d2d4 e5d4 f3d4 c6c5 d4b3 d8d1 f1d1 c8g4 f2f3 g4e6 ' +
  'b1c3 f8d6 c1e3 b7b6 a2a4 e8c8 a4a5 c8b7 e4e5 d6e7 d1d8 e7d8 c3e4 b7c6 a5b6 c7b6 b3c5 e6c8 c5a6 f6e5';

/** From the system's time stamp on the touch that plays each move, until the page lists it, which is once it is stored. */
async function timeMoves(phone: Phone): Promise<number[]> {
  const { page } = phone;
  await page.evaluate(() => {
    const samples: number[] = ((window as Probed).samples = []);
    let [touched, listed] = [0, 0];
    for (const type of ['pointerdown', 'pointerup'])
      addEventListener(type, (event) => (touched = event.timeStamp), true);
    new MutationObserver(() => {
      const now = document.querySelectorAll('[aria-label=Moves] button').length;
      if (now > listed) samples.push(performance.now() - touched);
      listed = now;
    }).observe(document.body, { childList: true, subtree: true });
  });
  const devtools = await page.context().newCDPSession(page);
  for (let game = 0; game < 8; game++) {
    await phone.open('/');
    await phone.link(/^Memory/).waitFor();
    await openGame(phone, { twoPeople: true });
    const squares = GAME.match(/[a-h][1-8]/g) ?? [];
    for (const point of await Promise.all(squares.map((square) => centre(phone, square)))) {
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
      await sleep(80);
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await sleep(120);
    }
    await test.expect(moveList(phone)).toHaveCount(squares.length / 2);
  }
  return page.evaluate(() => (window as Probed).samples);
}

test('a move', async ({ device, host, phone: native }) => {
  const phone = await device.visit(host.url);
  await keptOffline(phone);
  report('A move is stored and shown', await timeMoves(phone));
  await device.quit();
  report('  on chatur web', await timeMoves(native));
});

test('the engine', async ({ page }) => {
  const DEPTH = 14;
  const shares = [];
  for (let run = 0; run < 7; run++) {
    const [nodes, seconds] = await inModule(page, ({ Searcher }, depth) => [...Searcher.bench(depth)], DEPTH);
    const native = execFileSync(builtProgram('chatur'), ['bench', '--depth', `${DEPTH}`], {
      encoding: 'utf8',
    });
    const [, nativeNodes, nativeSpeed] = (/(\d+) nodes (\d+) nps/.exec(native) ?? []).map(Number);
    test.expect(nodes).toBe(nativeNodes);
    console.log(`${nodes} nodes: ${Math.round(nodes / seconds)} a second, and natively ${nativeSpeed}`);
    shares.push(nodes / seconds / nativeSpeed);
  }
  console.log(
    `The median share of the native speed is ${Math.round(100 * shares.toSorted((a, b) => a - b)[3])}%`,
  );
});
