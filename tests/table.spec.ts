// What the table shows while the player is in the middle of something else.
import { expect, test } from './support/phone';
import { moveList, openGame, play } from './support/play';

test('a result shows over a refused move and over looking back, and no sheet returns after Undo', async ({
  phone,
}) => {
  const id = await openGame(phone, { twoPeople: true });
  const resign = async () => {
    const { revision } = await phone.call('play.open', { id });
    await phone.call('play.declare', { id, revision, side: 'black', declaration: 'resign' });
  };
  await play(phone, 'e2e4', 1);
  await phone.button('Menu').tap();
  await phone.button('Type moves').tap();
  await phone.page.getByLabel('Type a move').fill('Ke3');
  await phone.page.keyboard.press('Enter');
  await expect(phone.text(/cannot be played/)).toBeVisible();
  await phone.button('Menu').tap();
  await phone
    .button(/^Resign/)
    .first()
    .tap();
  await expect(phone.text('Resign this game?')).toBeVisible();

  await resign();
  await expect(phone.text('Black resigned.')).toBeVisible();
  await moveList(phone).first().tap();
  await expect(phone.button('Back to the game')).toBeVisible();
  await expect(phone.text('Black resigned.')).toBeVisible();
  await phone.inspect('table-result-looking-back');
  await phone.button('Undo').tap();
  await expect(phone.text('Black to move.')).toBeVisible();
  await expect(phone.page.getByRole('dialog')).toBeHidden();
});

test('a Makruk ending says check and whose turn it is, and an earlier position has its own count', async ({
  phone,
}) => {
  await openGame(phone, { variant: 'makruk', twoPeople: true, fen: '3mk3/2s5/8/8/8/8/3M4/R2K4 w' });
  await expect(phone.text('White to move.')).toBeVisible();
  await phone.inspect('table-count-possible');
  await phone.button('Start count').tap();
  for (const [index, move] of ['a1a8', 'e8f7', 'a8d8', 'f7f6', 'd8d6'].entries())
    await play(phone, move, index + 2, { confirm: true });
  await expect(phone.text('Black is in check.')).toBeVisible();
  await expect(phone.text('3 / 64')).toBeVisible();
  await phone.inspect('table-count-check');
  const captures = phone.page.getByRole('img', { name: /^Captured/ });
  await expect(captures).toHaveCount(1);

  await moveList(phone).filter({ hasText: 'Ra8' }).tap();
  await expect(phone.text('1 / 64')).toBeVisible();
  await expect(captures).toHaveCount(0);
});

test('the editor keeps each game’s position, and drops castling when a king moves', async ({ phone }) => {
  const switchTo = async (game: string) => {
    await phone.button('Options').tap();
    await phone.page.getByRole('radio', { name: game }).tap();
    await phone.button('Close').tap();
  };
  const kept = async () => (await phone.call('games.drafts', {})).chess;
  await phone.link(/Position editor/).tap();
  await phone.expectPiece('e1', 'white king');
  await phone.tapMove('e1e3');
  await expect.poll(kept).toContain('/4K3/PPPPPPPP/RNBQ1BNR w kq');
  await expect(phone.link('Play from here')).toBeVisible();

  await switchTo('Makruk');
  await phone.expectPiece('e3', 'white Bia');
  await switchTo('Chess');
  await phone.expectPiece('e3', 'white king');
  await expect.poll(async () => (await phone.call('games.drafts', {})).latest).toBe('chess');
  for (const leave of [() => phone.button('Back').tap(), () => phone.restart()]) {
    await leave();
    await phone.link(/Position editor/).tap();
    await phone.expectPiece('e3', 'white king');
  }
});
