import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { restore, saveBackup } from './support/backups';
import { importGames, manyGames } from './support/games';
import { expect, test } from './support/phone';
import { moveList, openGame, play } from './support/play';

test('a backup carries a game in progress and the settings to another phone, once @main', async ({
  phone,
  anotherPhone,
}) => {
  await importGames(phone, manyGames(3));
  await openGame(phone, { twoPeople: true });
  await play(phone, 'e2e4', 1);
  await phone.open('/settings');
  await phone.page.getByRole('switch', { name: 'Sound' }).tap();
  await phone.link(/^Your data/).tap();
  const backup = await saveBackup(phone);

  const other = await anotherPhone();
  await other.open('/data');
  await other.text('None yet').waitFor();
  await other.inspect('data');
  for (const [file, report] of [
    [Buffer.from(manyGames(1)), 'That file is not a Chatur backup.'],
    [backup, '4 games were restored.'],
    [backup, 'There were no games or rounds to add.'],
  ] as const) {
    await restore(other, file, report);
    if (report.startsWith('4')) await other.inspect('data-restored');
    await other.button('Done').tap();
  }
  await other.open('/settings');
  await expect(other.page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
  await other.open('/');
  await other.link(/· 1 move/).tap();
  await expect(moveList(other)).toHaveText([/e4/]);
});

test('a damaged database is set aside, and its games come back from the automatic backup', async ({
  phone,
}) => {
  await importGames(phone, manyGames(3));
  await phone.setHidden(true);
  await expect.poll(async () => (await phone.call('backup.status', {})).automatic).toHaveLength(1);
  await phone.kill();
  rmSync(join(phone.folder, 'chatur.sqlite-wal'));
  const rubbish = 'not a database '.repeat(1000);
  writeFileSync(join(phone.folder, 'chatur.sqlite'), rubbish);

  await phone.start();
  await expect(phone.text('Your saved data was damaged')).toBeVisible();
  await phone.inspect('data-damage');
  await phone.button('Recover my data').tap();
  await expect(phone.text('3 games were restored.')).toBeVisible();
  await phone.button('Home').tap();
  await phone.link(/^Library/).tap();
  await expect(phone.link(/Player \d/)).toHaveCount(3);
  const aside = readdirSync(phone.folder).find((name) => name.startsWith('damaged-')) ?? '';
  expect(readFileSync(join(phone.folder, aside, 'chatur.sqlite'), 'utf8')).toBe(rubbish);
});
