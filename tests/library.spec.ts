import { readFileSync } from 'node:fs';
import { clipboard, importGames, manyGames, openFile } from './support/games';
import { expect, test, type Phone } from './support/phone';

const CLUB_FILE = `Club games, 1999

[Event "Café open"]
[Date "1999.05.01"]
[White "Émile"]
[Black "Müller"]
1.e4 {Très bien} e5 (1...c5 2.Nf3) 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0 1-0
[White "Typo"]
1. d4 d5 2. Ke3 *
[Variant "Atomic"]
1. e4 *
[White "Noi"]
[Black "Lek"]
[Variant "Makruk"]
1. e4 d5 2. exd5 cxd5 ½-½
`.replaceAll('\n', '\r\n');

function rows(phone: Phone) {
  return phone.page.getByRole('list', { name: 'Games' }).getByRole('listitem');
}

async function resignAgainstComputer(phone: Phone, variant: 'chess' | 'makruk', level: number) {
  const id = await phone.call('play.new', {
    variant,
    twoPeople: false,
    level,
    side: 'white',
    timeControl: null,
  });
  const { revision } = await phone.call('play.open', { id });
  await phone.call('play.declare', { id, revision, side: 'white', declaration: 'resign' });
}

test('a Latin-1 file comes in with its bad games named, and goes out clean @main', async ({ phone }) => {
  await phone.link(/^Library/).tap();
  await expect(phone.text('No games yet')).toBeVisible();
  await phone.inspect('library-empty');
  await phone.button('Import games').tap();
  await phone.inspect('library-import');
  await openFile(phone, Buffer.from(CLUB_FILE, 'latin1'));
  await expect(phone.text('2 games added.')).toBeVisible();
  await expect(phone.text(/Game 2, line 9, move 2\. Ke3\s+no king can move to e3/)).toBeVisible();
  await expect(phone.text(/Game 3, line 10\s+the variant "Atomic"/)).toBeVisible();
  await phone.inspect('library-import-report');
  await phone.button('Done').tap();
  await expect(rows(phone)).toHaveText([
    /Émile – Müller.*1–0.*May 1, 1999 · Café open/s,
    /Noi – Lek.*Makruk/s,
  ]);

  await phone.button('Options for Émile – Müller').tap();
  await phone.inspect('library-game-menu');
  await phone.button('Copy PGN').tap();
  await expect.poll(() => clipboard(phone)).toContain('1. e4 {Très bien} 1... e5 (1... c5 2. Nf3) 2. Nf3');

  await phone.button('More').tap();
  const download = phone.page.waitForEvent('download');
  await phone.button('Save PGN').tap();
  const saved = readFileSync(await (await download).path());
  expect(saved.toString().match(/^\[White .*/gm)).toEqual(['[White "Émile"]', '[White "Noi"]']);
  await phone.button('Import').tap();
  await openFile(phone, saved);
  await expect(phone.text('2 games were already in the library.')).toBeVisible();
});

test('PGN and FEN come in from the clipboard, and FEN goes both ways by file @main', async ({ phone }) => {
  await phone.open('/library');
  await phone.page.evaluate(() => navigator.clipboard.writeText('1. บ-จ๔ บ-ง๕'));
  await phone.button('Import').tap();
  await phone.button('Paste').tap();
  await phone.link('Open the game').tap();
  await phone.button('Next move').tap();
  await phone.expectPiece('e4', 'white Bia');

  await phone.button('Menu').tap();
  const download = phone.page.waitForEvent('download');
  await phone.button('Save FEN').tap();
  const fen = readFileSync(await (await download).path());
  expect(fen.toString()).toBe('rnsmksnr/8/pppppppp/8/4P3/PPPP1PPP/8/RNSKMSNR b - - 0 1\n');

  await phone.button('Back').tap();
  await phone.button('Import').tap();
  await phone.page.getByRole('textbox', { name: 'Or type the moves here' }).fill('hello');
  await phone.button('Import this text').tap();
  await expect(phone.page.getByRole('alert')).toHaveText('Nothing was imported: no game was found.');
  await openFile(phone, fen);
  await expect(phone.page).toHaveURL(/#\/editor/);
  await phone.expectPiece('e4', 'white Bia');
});

test('filters, results by level, and delete with undo', async ({ phone }) => {
  await importGames(phone, CLUB_FILE);
  await resignAgainstComputer(phone, 'chess', 3);
  await resignAgainstComputer(phone, 'makruk', 1);
  await phone.call('play.new', {
    variant: 'chess',
    twoPeople: true,
    level: 1,
    side: null,
    timeControl: null,
  });
  await phone.open('/library');
  await expect(rows(phone)).toHaveCount(5);
  await phone.inspect('library');

  await phone.button('Filter').tap();
  await phone.page.getByRole('combobox', { name: 'Game' }).selectOption('Makruk');
  await phone.page.getByRole('combobox', { name: 'Result' }).selectOption('Lost');
  await phone.inspect('library-filters');
  await phone.button('Show 1 game').tap();
  await expect(rows(phone)).toHaveText([/Pip, level 1.*Lost/s]);
  await phone.page.getByRole('searchbox').fill('émile');
  await phone.button('Show all games').tap();
  await phone.page.getByRole('searchbox').fill('émile');
  await expect(rows(phone)).toHaveText([/Émile/]);

  await phone.link('Results by level').tap();
  await expect(phone.link('Pip, level 1: 0 won, 0 drawn, 1 lost')).toBeVisible();
  await phone.inspect('library-results');
  await phone.link('Spark, level 3: 0 won, 0 drawn, 1 lost').tap();
  await expect(rows(phone)).toHaveText([/Spark, level 3/]);

  for (const undo of [true, false]) {
    await phone.button('Options for Spark, level 3').tap();
    await phone.button('Delete').tap();
    await expect(phone.text('No games match')).toBeVisible();
    if (undo) await phone.button('Undo').tap();
  }
  await phone.restart();
  await phone.link(/^Library/).tap();
  await expect(rows(phone)).toHaveCount(4);
  await phone.button('More').tap();
  await phone.inspect('library-menu');
  await phone.link('Recently deleted').tap();
  await expect(rows(phone)).toHaveText([/Spark, level 3/]);
  await phone.inspect('library-deleted');
  await phone.button('Restore all').tap();
  await phone.button('Back').tap();
  await expect(rows(phone)).toHaveCount(5);
  await phone.link(/On this device/).tap();
  await expect(phone.page).toHaveURL(/#\/play\//);
});

test('10,000 games scroll to any place, which Back returns to', async ({ phone }) => {
  await phone.open('/library');
  await phone.button('Import').tap();
  await openFile(phone, Buffer.from(manyGames(10_000)));
  await expect(phone.text('10,000 games added.')).toBeVisible({ timeout: 120_000 });
  await phone.button('Done').tap();
  await expect(phone.link(/^Player 1 –/)).toBeInViewport();

  await phone.page
    .getByRole('list', { name: 'Games' })
    .evaluate((list) => list.parentElement?.scrollTo(0, list.clientHeight));
  await expect(phone.link(/^Player 10000 –/)).toBeInViewport();
  expect(await rows(phone).count()).toBeLessThan(20);
  await phone.link(/^Player 9998 –/).tap();
  await phone.expectPiece('e2', 'white pawn');
  await phone.button('Back').tap();
  await expect(phone.link(/^Player 9998 –/)).toBeInViewport();

  // A fling's last scroll event can arrive after the screen has been left.
  const scroller = await phone.page.getByRole('list', { name: 'Games' }).locator('..').elementHandle();
  await phone.link(/^Player 9998 –/).tap();
  await phone.expectPiece('e2', 'white pawn');
  await scroller?.dispatchEvent('scroll');
  await phone.button('Back').tap();
  await expect(phone.link(/^Player 9998 –/)).toBeInViewport();
});

test('markup in names, tags and comments is shown as plain text', async ({ phone }) => {
  const [name, event] = ['<img src=x onerror=alert(1)>', '<b>Open</b> &amp; $t(library.title)'];
  const comment = '<script>alert(1)</script> <a href="#/">a link</a>';
  await phone.open('/library');
  await phone.button('Import').tap();
  const good = `[White "${name}"] [Black "{{white}}"] [Event "${event}"] 1. e4 {${comment}} *`;
  await openFile(phone, Buffer.from(`${good}\n[Variant "<i>x</i>"] 1. d4 *`));
  await expect(phone.text('the variant "<i>x</i>"')).toBeVisible();
  await phone.button('Done').tap();
  await expect(rows(phone)).toContainText([`${name} – {{white}}`]);
  await expect(rows(phone)).toContainText([event]);
  await rows(phone).getByRole('link').tap();
  await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText(`${name} – {{white}}`);
  await expect(phone.text(comment)).toBeVisible();
  await phone.button('Menu').tap();
  await phone.button('Game details').tap();
  await expect(phone.page.getByRole('definition')).toHaveText([event, name, '{{white}}']);
  await phone.inspect('review-tags');
  await phone.page.goBack();
  await expect(phone.page.getByRole('dialog')).toHaveCount(0);
  await expect(phone.text(comment)).toBeVisible();
});

test('two losses suggest a lower level, among the results and for a new game', async ({ phone }) => {
  await resignAgainstComputer(phone, 'makruk', 5);
  await resignAgainstComputer(phone, 'makruk', 5);
  const level = phone.page.getByRole('radiogroup', { name: 'Level' }).getByRole('radio', { checked: true });
  await phone.open('/library/results');
  await expect(phone.link('Brick, level 5: 0 won, 0 drawn, 2 lost')).toBeVisible();
  await phone.link('Suggested for you: Zip').waitFor();
  await phone.inspect('library-suggestion');
  await phone.link('Suggested for you: Zip').tap();
  await expect(level).toHaveValue('115');

  await phone.open('/new/makruk');
  await expect(level).toHaveValue('5');
  await phone.button('Suggested for you: Zip').tap();
  await expect(level).toHaveValue('115');
});
