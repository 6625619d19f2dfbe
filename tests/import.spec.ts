// Files that an import could misread, and what the library then says of them.
import { importGames, openFile } from './support/games';
import { expect, test, type Phone } from './support/phone';

const rows = (phone: Phone) => phone.page.getByRole('list', { name: 'Games' }).getByRole('listitem');

test('an assumed encoding is named, and another one replaces the game', async ({ phone }) => {
  await phone.open('/library');
  await phone.button('Import games').tap();
  await openFile(phone, Buffer.from('[White "Müller"]\n[Black "Peña"]\n\n1. e4 *', 'latin1'));
  await expect(phone.text('The text was read as windows-1252, which gives “Müller”.')).toBeVisible();
  await phone.inspect('import-encoding');
  await phone.page.getByLabel(/Choose another encoding/).selectOption('windows-1250');
  await expect(phone.text(/read as windows-1250/)).toBeVisible();
  await phone.button('Done').tap();
  await expect(rows(phone)).toHaveText([/Müller – Peńa/]);
});

test('a backup leads to Your data', async ({ phone }) => {
  await phone.open('/library');
  await phone.button('Import games').tap();
  await openFile(phone, Buffer.from((await phone.call('backup.export', { from: null })).text));
  await expect(phone.text(/This is a Chatur backup/)).toBeVisible();
  await phone.inspect('import-backup');
  await phone.link('Your data').tap();
  await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText('Your data');
});

test('no date is invented, a title is found, and a deleted game can go for good', async ({ phone }) => {
  const dates = ['????.??.??', '2024.25.12', '2024.02.30', '2024.??.15', '1997.??.??', '2024.02.29'];
  await importGames(phone, dates.map((date) => `[Date "${date}"]\n\n1. e4 *\n\n`).join(''));
  await phone.open('/library');
  const shown = ['', '2024.25.12', '2024.02.30', '2024.??.15', '1997', 'Feb 29, 2024'];
  await expect(rows(phone).locator('.small')).toHaveText(shown);
  await phone.inspect('library-dates');

  await phone.call('play.new', {
    variant: 'chess',
    twoPeople: false,
    level: 2,
    side: 'white',
    timeControl: null,
  });
  await phone.page.getByRole('searchbox').fill('Tin, level 2');
  await expect(rows(phone)).toHaveText([/Tin, level 2/]);
  await phone.call('library.delete', { level: 2 });
  await phone.open('/library?shelf=deleted');
  await expect(phone.button('Delete forever')).toBeVisible();
  await phone.inspect('library-deleted-erase');
  await phone.button('Delete forever').tap();
  await phone.page.getByRole('dialog').getByRole('button', { name: 'Delete forever' }).tap();
  await expect(phone.text('Nothing has been deleted')).toBeVisible();
});
