import { clipboard, importGames } from './support/games';
import { expect, test, type Phone } from './support/phone';

const LOSSES = `[White "Anan"] [Black "mali_99"] [Date "2026.01.05"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0

[White "mali_99"] [Black "Boon"] [Date "2026.02.05"] 1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 0-1

[White "mali_99"] [Black "Chai"] [Date "2026.03.05"] 1. d4 d5 2. Qd3 Nc6 3. Qa3 Nxd4 4. h3 Nxc2+ 5. Kd1 Nxa3 0-1`;

function games(phone: Phone) {
  return phone.page.getByRole('link', { name: /mali_99/ });
}

test('imported games become the player’s own, are all reviewed across a kill, and lead to puzzles', async ({
  phone,
}) => {
  await phone.open('/progress');
  await phone.text('Finish or import a game').waitFor();
  await phone.inspect('progress-empty');
  await phone.open('/library');
  await phone.button('Import').tap();
  await phone.page.getByRole('textbox').fill(LOSSES);
  await phone.page.getByRole('dialog').getByRole('button', { name: 'Import this text' }).tap();
  await phone.text('Which player are you?').waitFor();
  await phone.inspect('import-which-player');
  await phone.button('mali_99 3 games').tap();
  await phone.button('Done').tap();
  await expect(games(phone).filter({ hasText: 'Lost' })).toHaveCount(3);
  await phone.page.getByRole('searchbox').fill('amazon');
  await expect(games(phone)).toHaveCount(1);

  await phone.open('/');
  await phone.link(/^Progress/).tap();
  await phone.button('Review all (3)').tap();
  await phone.button('Cancel').tap();
  await phone.button(/^Review all/).tap();
  await phone.text(/^Reviewing game/).waitFor();
  await phone.restart();
  await phone.open('/progress');
  await expect(phone.text('Reviewed games: 3 of 3')).toBeVisible({ timeout: 45_000 });
  await phone.text('Blunders per game').scrollIntoViewIfNeeded();
  await phone.inspect('progress-reviews');
  await phone.link(/^As Black/).scrollIntoViewIfNeeded();
  await phone.inspect('progress-losses');

  await phone.link(/^King's Knight Opening 0 won, 0 drawn, 1 lost/).tap();
  await expect(games(phone)).toHaveText([/Boon/]);
  await phone.page.goBack();
  await phone.link(/^Hanging piece/).tap();
  await expect(phone.page.getByRole('heading', { name: 'Hanging piece' })).toBeVisible();

  await phone.page.goBack();
  await phone.button(/^Which player are you/).tap();
  await phone.page.getByRole('switch', { name: /^mali_99/ }).uncheck();
  await expect(phone.text('Finish or import a game')).toBeVisible();
});

test('the rating against the computer has a graph, and suggests the same opponent everywhere', async ({
  phone,
}) => {
  for (const level of [3, 2, 125]) {
    const id = await phone.call('play.new', {
      variant: 'chess',
      twoPeople: false,
      level,
      side: 'white',
      timeControl: null,
    });
    await phone.call('play.declare', { id, revision: 0, side: 'white', declaration: 'resign' });
    await phone.call('play.close', { id });
  }
  await phone.open('/progress');
  await expect(phone.page.getByRole('img', { name: /^Latest 3: \d+, \d+, \d+$/ })).toBeVisible();
  await phone.inspect('progress-rating');
  await phone.link('Next opponent: Pip').tap();
  await expect(phone.page.getByRole('radio', { name: /^Pip/ })).toBeChecked();
  await phone.open('/library/results');
  await expect(phone.link('Suggested for you: Pip')).toBeVisible();
});

test('a review says why, and plays the punishment and the better line @main', async ({ phone }) => {
  const id = await importGames(phone, LOSSES.split('\n\n')[2] ?? '');
  await phone.call('library.claim', { names: ['mali_99'], isOwn: true });
  await phone.open(`/review/${id}?show=report`);
  await expect(phone.button('4. h3??')).toBeInViewport({ ratio: 1, timeout: 30_000 });
  await phone.inspect('review-summary');
  await phone.button('4. h3??').tap();
  await expect(phone.text('Blunder. This allows a fork: Nxc2+.')).toBeInViewport({ ratio: 1 });
  await phone.inspect('review-why');
  await phone.button('See why').tap();
  await phone.expectPiece('a3', 'black knight');
  await phone.button(/^Better: /).tap();
  await phone.expectPiece('h2', 'white pawn');
  await expect(phone.text('This allows a fork')).toBeVisible();
  await phone.button('Moves').tap();
  await expect(phone.text(/^D00 Amazon Attack/)).toBeAttached();
  await phone.inspect('review-remarks');
});

test('variations and comments are saved with a game, export, and can be deleted', async ({ phone }) => {
  const id = await importGames(phone, '1. e4 e5 2. Nf3 *');
  await phone.open(`/review/${id}`);
  await phone.button('Next move').tap();
  await phone.tapMove('c7c5');
  await phone.expectPiece('c5', 'black pawn');
  await phone.button('Menu').tap();
  await phone.button('Comment on this move').tap();
  await phone.page.getByRole('textbox').fill('Sharper <b>here</b>');
  await phone.page.goBack();
  await phone.button('Menu').tap();
  await phone.button('Comment on this move').tap();
  await phone.inspect('review-comment');
  await phone.button('Save').tap();
  await expect(phone.text('Sharper <b>here</b>')).toBeVisible();
  await phone.tapMove('b1c3');
  await phone.button('Save the variations').tap();
  await expect(phone.button('Save the variations')).toHaveCount(0);

  await phone.restart();
  await phone.open(`/review/${id}`);
  await phone.button('2. Nc3').tap();
  await phone.inspect('review-notes');
  await phone.button('Menu').tap();
  await phone.button(/^Copy PGN/).tap();
  await expect
    .poll(() => clipboard(phone))
    .toContain('1. e4 e5 (1... c5 {Sharper <b>here</b>} 2. Nc3) 2. Nf3 *');
  await phone.button('Menu').tap();
  await phone.button('Delete this variation').tap();
  await phone.button('Delete').tap();
  await expect(phone.button('2. Nc3')).toHaveCount(0);
  expect(await phone.call('library.exportGame', { id })).toContain('(1... c5 {Sharper <b>here</b>}) 2. Nf3');
});

test('the explorer has names and the player’s results, and an analysis is saved as a game', async ({
  phone,
}) => {
  await importGames(phone, LOSSES);
  await phone.call('library.claim', { names: ['mali_99'], isOwn: true });
  await phone.link(/^Analysis/).tap();
  await phone.button('Book').tap();
  await phone.button(/^e4 King's Pawn Game 0 won, 0 drawn, 1 lost/).waitFor();
  await phone.inspect('explorer');
  await phone.button(/^e4 /).tap();
  await phone.button('c5 Sicilian Defense').tap();
  await phone.text('B20').waitFor();
  await phone.button('Save to the library').tap();
  await expect(phone.page).toHaveURL(/#\/review\/\d+/);
  await phone.open('/library');
  await expect(phone.link(/Sicilian Defense.*Analysis/)).toBeVisible();

  await phone.open('/practice?game=makruk');
  await phone.link(/^Openings/).tap();
  await phone.button(/^Ma phuk/).waitFor();
  await phone.inspect('explorer-makruk');
  await phone.button(/^Ma phuk/).tap();
  await phone.expectPiece('c6', 'black Ma');
});
