import { clipboard, importGames } from './support/games';
import { expect, test, type Phone } from './support/phone';
import { openGame, play } from './support/play';

const SCHOLAR = `[White "Anong"] [Black "Boris"]
1. e4 {The king's pawn.} e5 (1... c5 {The Sicilian.} 2. Nf3) 2. Qh5?! Nc6 3. Bc4 Nf6 4. Qxf7# 1-0`;

function move(phone: Phone, text: RegExp) {
  return phone.page.getByRole('group', { name: 'Moves' }).getByRole('button', { name: text });
}

test('stepping through a game shows its notes, the evaluation and lines, and other moves can be tried @main', async ({
  phone,
}) => {
  await phone.open(`/review/${await importGames(phone, SCHOLAR)}`);
  await expect(phone.text("The king's pawn.")).toBeVisible();
  await phone.button('Next move').tap();
  await phone.expectPiece('e4', 'white pawn');
  await move(phone, /c5/).tap();
  await phone.expectPiece('c5', 'black pawn');
  await phone.page.keyboard.press('ArrowUp');
  await phone.expectPiece('e5', 'black pawn');
  await expect(phone.page.getByRole('meter')).toHaveAttribute('aria-valuetext', /\d\.\d/);
  await phone.inspect('review-moves');

  await phone.page.keyboard.press('End');
  await expect(phone.page.getByRole('meter')).toHaveAttribute('aria-valuetext', '1–0');
  await phone.button('Previous move').tap();
  await phone.button('Lines').tap();
  const lines = phone.page.getByRole('group', { name: 'Best lines' }).getByRole('button');
  await expect(lines).toHaveText([/#1\s+4\. Qxf7#/, /4\./, /4\./]);
  await expect(phone.page.locator('[data-arrow="h5f7"]')).toBeAttached();
  await phone.inspect('review-lines');

  await phone.tapMove('h5h7');
  await expect(lines.first()).toHaveText(/−\d+\.\d\s+4… [NR]xh7/);
  await lines.first().tap();
  await phone.expectPiece('h7', 'black');
  await phone.button('Moves').tap();
  await expect(move(phone, /4\.\s*Qxh7/)).toBeVisible();

  await phone.button('Menu').tap();
  await phone.inspect('review-menu');
  await phone.link('Edit or play from here').tap();
  await expect(phone.page).toHaveURL(/#\/editor/);
  await phone.expectPiece('h7', 'black [nrk]');
  await phone.button('Back').tap();
  await expect(move(phone, /[NR]xh7/).first()).toHaveAttribute('aria-current', 'true');
  await phone.button('Menu').tap();
  await phone.button('Clear the moves you tried').tap();
  await expect(move(phone, /Qxh7/)).toHaveCount(0);
  await phone.button('Menu').tap();
  await phone.link('Memorise this position').tap();
  await expect(phone.page).toHaveURL(/#\/memory\/from\?variant=chess&fen=r1bqkb1r/);
});

test('one tap reviews a game, the review is kept, and its mistakes become puzzles @main', async ({
  phone,
}) => {
  const id = await importGames(phone, SCHOLAR);
  await phone.open(`/review/${id}`);
  await phone.button('Review').tap();
  await phone.button('3… Nf6??').tap();
  await expect(phone.text('Blunder. This allows mate in 1: Qxf7#.')).toBeVisible();
  await expect(phone.page.locator('[data-arrow="g8f6"]')).toBeAttached();
  await expect(phone.text(/\d+% accuracy/)).toBeAttached();
  await phone.page.getByRole('slider', { name: 'Evaluation graph' }).scrollIntoViewIfNeeded();
  await phone.inspect('review-report');
  await phone.page.getByRole('slider', { name: 'Evaluation graph' }).tap({ position: { x: 330, y: 20 } });
  await phone.expectPiece('f7', 'white queen');

  await phone.restart();
  await phone.open(`/review/${id}`);
  await expect(move(phone, /Nf6\?\?/)).toBeVisible();
  await phone.button('Review').tap();
  await phone.button('Retry as Black').tap();
  await expect(phone.text('You played Nf6. Find a better move for Black.')).toBeVisible();
  await phone.inspect('review-puzzle');
  await phone.button('Back').tap();
  await phone.open('/library');
  await phone.link('1 mistake to retry').tap();
  await phone.tapMove('g7g6');
  await expect(phone.text(/again in 1 day/)).toBeVisible();
  await phone.inspect('review-puzzle-solved');
  await phone.button('Next').tap();
  await expect(phone.text('1 of 1 on the first try')).toBeVisible();
  await phone.inspect('review-puzzles-done');

  await phone.open(`/mistakes?game=${id}&side=black`);
  await phone.tapMove('a7a6');
  await expect(phone.text('a6 isn’t the best move. Try again.')).toBeVisible();
  await phone.button('Show answer').tap();
  await expect(phone.text(/The best move is .+ again in 10 minutes/)).toBeVisible();
});

test('a long review shows its progress and can be cancelled @main', async ({ phone }) => {
  await phone.open(`/review/${await importGames(phone, `1. e4 e5 ${'Nf3 Nf6 Ng1 Ng8 '.repeat(100)} *`)}`);
  await phone.button('Review').tap();
  await expect(phone.page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /[1-9]/);
  await phone.inspect('review-progress');
  await phone.button('Cancel').tap();
  await expect(phone.button('Review the game')).toBeVisible();
});

test('a Makruk game shows its count and Thai notation, and is reviewed', async ({ phone }) => {
  const pgn = `[Variant "Makruk"] [Practice "1"] [FEN "3k4/R7/3K4/8/8/8/8/6mm b"]
    {[%declare black:start-count]} 1... Mf2 2. Rb7 Me3 3. Rb8# 1-0`;
  await phone.open(`/review/${await importGames(phone, pgn)}`);
  await expect(phone.text('Practice')).toBeVisible();
  await expect(phone.text('Black starts the count')).toBeVisible();
  await phone.button('Next move').tap();
  await expect(phone.text('Count 1 / 64')).toBeVisible();
  await phone.button('Menu').tap();
  await phone.page.getByRole('switch', { name: 'Thai notation' }).tap();
  await phone.button('Copy FEN').tap();
  await expect.poll(() => clipboard(phone)).toBe('3k4/R7/3K4/8/8/8/5m2/7m w - 128 1 2');
  await expect(move(phone, /ร-ข๘#/)).toBeVisible();
  await expect(phone.text('2. ร-ก๘#')).toBeVisible();
  await phone.inspect('review-makruk');
  await phone.button('Review').tap();
  await expect(phone.page.getByRole('slider', { name: 'Evaluation graph' })).toBeVisible();
});

test('a mate that only drew is retried by stopping the count, and Analyse leaves the sitting as it was', async ({
  phone,
}) => {
  const pgn = `[Variant "Makruk"] [FEN "6k1/R7/6K1/8/2s5/1nm5/2r5/8 w - 128 24 72"] 72. Ra8# 1/2-1/2`;
  await phone.open(`/review/${await importGames(phone, pgn)}`);
  await phone.button('Review').tap();
  await phone.button('Better: Stop count + Ra8#').waitFor();
  await phone.inspect('review-count');
  await phone.button('Moves').tap();
  await move(phone, /Stop count \+ Ra8# was better/).tap();
  await phone.button('Next move').tap();
  await expect(phone.text('Checkmate')).toBeVisible();

  await phone.button('Review').tap();
  await phone.button('Retry as White').tap();
  await phone.button('Show answer').waitFor();
  await phone.inspect('review-count-puzzle');
  await phone.tapMove('a7a8');
  await phone.button('Stop count').tap();
  await phone.button(/^Confirm.* Ra8#/).tap();
  const solved = phone.text(/Stop count \+ Ra8# is the best move/);
  await expect(solved).toBeVisible();
  await phone.button('Analyse').tap();
  await expect(phone.text('72. Stop count + Ra8#')).toBeVisible();
  await phone.button('Back').tap();
  await expect(solved).toBeVisible();
  await phone.button('Next').tap();
  await expect(phone.text('1 of 1 on the first try')).toBeVisible();
});

test('the analysis board takes typed moves and promotions', async ({ phone }) => {
  await phone.open(`/analysis?variant=chess&fen=${encodeURIComponent('8/4P2k/8/8/8/8/P7/K7 w - - 0 1')}`);
  await expect(phone.page.getByRole('meter')).toHaveAttribute('aria-valuetext', /[+#]/);
  await phone.tapMove('e7e8');
  await phone.button('rook').tap();
  await phone.expectPiece('e8', 'white rook');
  await phone.button('Menu').tap();
  await phone.button('Type moves').tap();
  await phone.page.getByRole('textbox', { name: 'Type a move' }).fill('Kg7');
  await phone.page.keyboard.press('Enter');
  await phone.expectPiece('g7', 'black king');
});

test('a game is analysed where it stands, and one tap at its end reviews it', async ({ phone }) => {
  await openGame(phone, { twoPeople: true });
  for (const [index, uci] of ['f2f3', 'e7e5', 'g2g4'].entries()) await play(phone, uci, index + 1);
  await phone.button('Menu').tap();
  await phone.link('Analyse').tap();
  await expect(phone.text('2… Qh4#')).toBeVisible();
  await phone.button('Back').tap();
  await play(phone, 'd8h4', 4);
  await phone.button('Review').tap();
  await expect(phone.button('2. g4??')).toBeVisible();
});
