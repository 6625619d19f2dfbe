// A cut network, a killed browser, and two tabs.
import { readFileSync } from 'node:fs';
import { importGames, manyGames } from '../support/games';
import type { Phone } from '../support/phone';
import { moveList, openGame, play } from '../support/play';
import { filesIn } from '../../scripts/lib/site/seal.js';
import { SITE } from '../support/site';
import { expect, keptOffline, test } from './device';

test('after one visit everything works with no network, also once the browser has been killed', async ({
  device,
  host,
}) => {
  const first = await device.visit(host.url);
  await keptOffline(first);
  await host.stop();
  await openGame(first, { variant: 'makruk', level: 5 });
  await play(first, 'e3e4', 2, { confirm: true });
  await device.kill();

  const phone = await device.visit(host.url);
  await expect(moveList(phone)).toHaveCount(2);
  await play(phone, 'a3a4', 4, { confirm: true });
  const names = filesIn(SITE).filter((name: string) => !/\.gz$|^sw\.js$/.test(name));
  const sizes = await phone.page.evaluate(
    (names: string[]) => Promise.all(names.map(async (name) => (await (await fetch(name)).blob()).size)),
    names,
  );
  expect(sizes).toEqual(names.map((name: string) => readFileSync(`${SITE}/${name}`).length));
  await phone.open('/puzzles/makruk/daily');
  await phone.text(/^Find the winning move/).waitFor();
  await phone.open('/settings');
  await phone.page.getByRole('combobox').selectOption('ไทย');
  await expect(phone.page.locator('html')).toHaveAttribute('lang', 'th');
  await phone.open('/rules/makruk');
  await expect(phone.text(/ม้า/)).toBeVisible();
});

test('a browser that is killed in the middle of writing has every acknowledged action', async ({
  device,
  host,
}) => {
  const acknowledged: number[] = [];
  for (let round = 1; round <= 4; round++) {
    const phone = await device.visit(host.url);
    expect(await phone.call('backup.status', {})).toMatchObject({ damage: null });
    for (const id of acknowledged.slice(-3))
      expect((await phone.call('play.open', { id })).game.history).toHaveLength(1);
    expect(await phone.call('games.countInProgress', {})).toBeGreaterThanOrEqual(acknowledged.length);
    if (round === 4) break;
    // The calls overlap, so that the core is never idle.
    const writers = [1, 2, 3].map(() =>
      keepPlaying(phone, acknowledged).catch((error: Error) => error.message),
    );
    await expect.poll(() => acknowledged.length, { intervals: [10] }).toBeGreaterThan(round * 40);
    await device.kill();
    for (const ending of await Promise.all(writers)) expect(ending).toMatch(/closed|crashed/);
  }
});

async function keepPlaying(phone: Phone, acknowledged: number[]) {
  for (;;) {
    const game = { variant: 'chess', twoPeople: true, level: 1, side: 'white', timeControl: null } as const;
    const id = await phone.call('play.new', game);
    await phone.call('play.move', { id, revision: 0, uci: 'e2e4' });
    acknowledged.push(id);
  }
}

test('a second tab says that Chatur is open elsewhere, and the two take turns at one game', async ({
  device,
  host,
}) => {
  const first = await device.visit(host.url);
  await openGame(first, { twoPeople: true, timeControl: { initialSeconds: 600, incrementSeconds: 0 } });
  await play(first, 'e2e4', 1);
  const second = await device.visit(host.url);
  await expect(second.text('Chatur is open elsewhere')).toBeVisible();
  await second.inspect('site-elsewhere');
  await first.page.bringToFront();
  await play(first, 'e7e5', 2);
  await first.button('Menu').tap();

  for (const [taker, loser, move, entries] of [
    [second, first, 'g1f3', 3],
    [first, second, 'b8c6', 4],
  ] as const) {
    await taker.page.bringToFront();
    await taker.button('Use it here').tap();
    await expect(moveList(taker)).toHaveCount(entries - 1);
    await play(taker, move, entries);
    await expect(loser.text('Chatur is open elsewhere')).toBeVisible();
    await expect(loser.page.getByRole('status')).toBeEmpty();
  }
  await first.page.reload();
  await expect(moveList(first)).toHaveCount(4);
});

test('a tab that is frozen keeps its files, and the one that would take over says what to do', async ({
  device,
  host,
}) => {
  const first = await device.visit(host.url);
  await importGames(first, manyGames(2));
  const second = await device.visit(host.url);
  const devtools = await first.page.context().newCDPSession(first.page);
  await devtools.send('Debugger.enable');
  await devtools.send('Debugger.pause');
  await second.button('Use it here').tap();
  await expect(second.text('Close Chatur’s other tabs')).toBeVisible();
  await first.page.close();
  await second.button('Try again').tap();
  await second.link(/^Library/).tap();
  await expect(second.link(/Player \d/)).toHaveCount(2);
});
