// How quick the screens are with Chromium's CPU slowed four times, each beside a page that does nothing.
import type { Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { test, type Phone } from '../../tests/support/phone';
import { moveList, openGame } from '../../tests/support/play';
import type { Settings } from '../../ui/src/core/generated';
import { centre, report, slowDown, timeOpening, watchForHome, type Point, type Probed } from './measure';

const FRAME_MS = 1000 / 60;
const SETS = ['classic', 'wooden', 'modern'];
const BOARDS = {
  chess: ['sand', 'wood', 'forest', 'sea', 'stone', 'orchid'],
  makruk: ['amber', 'wood', 'bamboo', 'jade', 'clay', 'sea'],
};
const BARE_PAGE = `data:text/html,<meta name=viewport content="width=device-width"><a href=#/new>Play</a>
  <div style="width:40px;height:40px;background:red"></div><script>
  const follow = (e) => document.querySelector('div').style.transform = 'translate(' + e.x + 'px,' + e.y + 'px)';
  onpointerdown = onpointermove = follow; document.documentElement.style.touchAction = 'none'</script>`.replace(
  '#',
  '%23',
);

/** Opens the app afresh on its home screen, with these settings. */
async function dress(phone: Phone, changes: Partial<Settings>): Promise<void> {
  await phone.call('settings.save', { ...(await phone.call('backup.status', {})).settings, ...changes });
  await phone.open('/');
  await phone.page.reload();
  await phone.link(/^Memory/).waitFor();
}

test('opening the app', async ({ phone: { page, url } }) => {
  const devtools = await slowDown(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.setCacheDisabled', { cacheDisabled: true });
  await watchForHome(page);
  const scripts = new Set<string>();
  page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  for (const [what, address] of [
    ['Home is usable', url],
    ['  a bare page', BARE_PAGE],
  ]) {
    const times = [];
    for (let run = 0; run < 10; run++) times.push(await timeOpening(page, address));
    report(what, times);
  }
  let bytes = 0;
  for (const script of scripts) bytes += gzipSync(await (await fetch(script)).arrayBuffer()).length;
  console.log(
    `The first screen loads ${(bytes / 1000).toFixed(1)} kB of gzipped script in ${scripts.size} files`,
  );
});

/** From the system's time stamp on each touch until the frame that first changes the page has been drawn. */
async function timeTaps(page: Page, points: Point[]): Promise<number[]> {
  await page.evaluate(() => {
    const samples: number[] = ((window as Probed).samples = []);
    let touched: number | undefined;
    addEventListener('pointerdown', (event) => (touched = event.timeStamp), true);
    addEventListener('pointerup', (event) => (touched &&= event.timeStamp), true);
    new MutationObserver(() => {
      const since = touched;
      touched = undefined;
      // Chromium holds timers back for 100 ms after a touch, so the start of the next frame marks the end.
      const finish = (): number => samples.push(performance.now() - (since ?? 0));
      if (since) requestAnimationFrame(() => requestAnimationFrame(finish));
    }).observe(document.body, { attributes: true, childList: true, subtree: true });
  });
  const devtools = await page.context().newCDPSession(page);
  for (const point of points) {
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
    await sleep(80);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await sleep(400);
  }
  return page.evaluate(() => (window as Probed).samples);
}

test('tapping out a game', async ({ phone }) => {
  const game =
    'e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1g1 f7f6 d2d4 e5d4 f3d4 c6c5 d4b3 d8d1 f1d1 c8g4 f2f3 g4e6';
  const [times, bareTimes] = [[] as number[], [] as number[]];
  for (const [index, chessSet] of SETS.entries()) {
    await dress(phone, { chessSet, chessBoard: BOARDS.chess[index] });
    await openGame(phone, { twoPeople: true });
    const points = await Promise.all(game.match(/[a-h][1-8]/g)?.map((square) => centre(phone, square)) ?? []);
    await slowDown(phone.page);
    times.push(...(await timeTaps(phone.page, points)));
    await test.expect(moveList(phone)).toHaveCount(points.length / 2);

    await phone.page.goto(BARE_PAGE);
    await slowDown(phone.page);
    bareTimes.push(...(await timeTaps(phone.page, points)));
  }
  report('A tap shows', times);
  report('  a bare page', bareTimes);
});

/** The time between frames while a finger circles for a second and a half. */
async function timeDrag(page: Page, from: Point): Promise<number[]> {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchCancel', ...touchPoints: Point[]) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  const frames = page.evaluate(async () => {
    const times: number[] = [];
    while (times.length <= 90) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]);
  });
  const moves = [];
  for (let step = 1; step <= 100; step++) {
    moves.push(
      touch('touchMove', { x: from.x - 80 * Math.sin(step / 10), y: from.y - 80 + 80 * Math.cos(step / 10) }),
    );
    await sleep(FRAME_MS);
  }
  await Promise.all([...moves, touch('touchCancel')]);
  return frames;
}

function reportFrames(what: string, gaps: number[]): void {
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  report(`${what}, ${rate.toFixed(1)} frames a second`, gaps);
}

/** Sets the engine thinking, and gives a piece that can be dragged meanwhile. */
async function setThinking(phone: Phone, variant: keyof typeof BOARDS): Promise<Point> {
  if (variant === 'makruk') {
    // Makruk has no premoves, so only on the analysis board is a piece free while the engine runs.
    await phone.open('/analysis?variant=makruk');
    await phone.tapMove('e3e4');
    await phone.expectPiece('e4', 'white Bia');
    return centre(phone, 'f6');
  }
  // With an hour on its clock, the top level thinks for longer than the drag takes.
  const timeControl = { initialSeconds: 3600, incrementSeconds: 0 };
  await openGame(phone, {
    level: 14,
    timeControl,
    fen: 'r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 0 9',
  });
  await phone.tapMove('a2a3');
  await phone.page.getByRole('img', { name: 'Thinking' }).waitFor();
  return centre(phone, 'f3');
}

for (const variant of ['chess', 'makruk'] as const) {
  test(`dragging while the engine thinks, with every board and set of ${variant}`, async ({ phone }) => {
    const bare = await phone.page.context().newPage();
    await bare.goto(BARE_PAGE);
    const runs: { looks: string[]; gaps: number[] }[] = [];
    for (const [board, set] of BOARDS[variant].flatMap((board) => SETS.map((set) => [board, set]))) {
      for (const page of [phone.page, bare]) {
        await phone.page.bringToFront();
        await dress(phone, { [`${variant}Board`]: board, [`${variant}Set`]: set });
        const piece = await setThinking(phone, variant);
        // One page at a time: a slowed page keeps most of a core busy even while it does nothing.
        const devtools = await slowDown(page);
        await page.bringToFront();
        runs.push({ looks: page === bare ? [] : [board, set], gaps: await timeDrag(page, piece) });
        await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
        if (variant === 'chess' && (await moveList(phone).count()) !== 1)
          console.log('  (the engine answered before this drag ended)');
      }
    }
    const gapsOf = (fits: (looks: string[]) => boolean) =>
      runs.flatMap(({ looks, gaps }) => (fits(looks) ? gaps : []));
    reportFrames(
      'Dragging',
      gapsOf((looks) => looks.length > 0),
    );
    for (const look of [...BOARDS[variant], ...SETS])
      reportFrames(
        `  ${look}`,
        gapsOf((looks) => looks.includes(look)),
      );
    reportFrames(
      '  a bare page',
      gapsOf((looks) => looks.length === 0),
    );
  });
}
