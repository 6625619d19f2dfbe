import { expect, test } from './support/phone';
import { drag, moveList, openGame, play } from './support/play';

test('taps, swipes and hints only preview, and Confirm plays', async ({ phone }) => {
  await phone.link(/^Makruk/).tap();
  await phone.button('Start').tap();
  await phone.tapMove('g1e2');
  await phone.button('Cancel').tap();
  await phone.expectPiece('g1', 'white Ma');

  await phone.button('Hint').tap();
  await expect(phone.page.locator('[data-mark^="hint"]')).toBeAttached();
  await phone.button('Show move').tap();
  await expect(phone.button(/^Confirm/)).toBeVisible();
  await expect(moveList(phone)).toHaveCount(0);
  await phone.button('Cancel').tap();

  await play(phone, 'e3e4', 2, { confirm: true });
  await phone.tapMove('g1e2');
  await phone.inspect('makruk');

  const { settings } = await phone.call('app.start', {});
  await phone.call('settings.save', { ...settings, confirmMakruk: false, notation: 'thai' });
  await phone.restart();
  await drag(phone, 'g1', 'e2');
  await expect(phone.button('Confirm ม-จ๒')).toBeVisible();
  await phone.button('Cancel').tap();
  await play(phone, 'd3d4', 4);
});

test('an ending is drawn by the count, with a kill in the middle of it @main', async ({ phone }) => {
  await openGame(phone, { variant: 'makruk', fen: '8/8/8/8/4k3/8/R7/R2K4 w' });
  await expect(phone.text('4 / 8')).toBeVisible();
  await play(phone, 'a1b1', 2, { confirm: true });
  await expect(phone.text('5 / 8')).toBeVisible();
  await expect(phone.text('Mate within 4 moves')).toBeVisible();
  await expect(phone.button('Accept draw')).toBeVisible();
  await expect(phone.button(/^(Start|Stop) count/)).toHaveCount(0);
  await phone.inspect('makruk-count');

  await phone.restart();
  await expect(phone.text('5 / 8')).toBeVisible();
  await play(phone, 'a2a8', 4, { confirm: true });
  await play(phone, 'b1a1', 6, { confirm: true });
  await play(phone, 'a8a7', 8, { confirm: true });
  await expect(phone.text('8 / 8')).toBeVisible();
  await expect(phone.text('Mate with your next move')).toBeVisible();
  await play(phone, 'a7a8', 9, { confirm: true });
  await expect(phone.text('The count ran out before a mate.')).toBeVisible();
});

test('a mate that would only draw is warned of, and wins once the count is stopped', async ({ phone }) => {
  await openGame(phone, { variant: 'makruk', twoPeople: true, fen: '7k/R7/8/8/m7/8/8/1R1K4 w' });
  await phone.button('Start count').tap();
  await expect(phone.text('0 / 64')).toBeVisible();
  await phone.tapMove('b1b8');
  await expect(phone.text('this mate is only a draw')).toBeVisible();
  await phone.inspect('makruk-warning');
  await phone.button('Mate and draw').tap();
  await expect(phone.text('The side that mated was still counting.')).toBeVisible();

  await phone.button('Undo').tap();
  await expect(moveList(phone)).toHaveCount(1);
  await phone.tapMove('b1b8');
  await phone.button('Stop count').tap();
  await phone.button('Confirm Rb8#').tap();
  await expect(phone.text('White wins')).toBeVisible();
});

test('the computer starts the board count when it is behind, and the player may accept it', async ({
  phone,
}) => {
  await openGame(phone, { variant: 'makruk', level: 6, fen: '4k3/4s3/8/8/8/8/8/R2K3R b' });
  await expect(phone.page.getByRole('group', { name: 'Black' })).toContainText('1 / 64');
  await phone.button('Accept draw').tap();
  await phone.page.getByRole('dialog').getByRole('button', { name: 'Accept draw' }).tap();
  await expect(phone.text('The attacking side agreed to a draw.')).toBeVisible();
});

test('a game is played to mate by keyboard, with its declarations and moves announced', async ({ phone }) => {
  await openGame(phone, { variant: 'makruk', twoPeople: true, fen: '7k/R7/8/8/m7/8/8/1R1K4 b' });
  const log = phone.page.getByRole('log');
  const press = async (keys: string) => {
    for (const key of keys.split(' ')) await phone.page.keyboard.press(key);
  };
  await phone.button('Start count').press('Enter');
  await expect(log).toContainText('Black starts the count');
  await phone.square('a4').focus();
  await press('Enter ArrowUp ArrowRight Enter');
  await phone.button(/^Confirm/).press('Enter');
  await expect(log).toContainText('black Met from a4 to b5.');
  await phone.square('a7').focus();
  await press('Enter ArrowRight ArrowRight Enter');
  await phone.button(/^Confirm/).press('Enter');
  await expect(log).toContainText('white Ruea from a7 to c7.');
  await phone.square('b5').focus();
  await press('Enter ArrowDown ArrowLeft Enter');
  await phone.button(/^Confirm/).press('Enter');
  await expect(moveList(phone)).toHaveCount(4);
  await phone.square('b1').focus();
  await press(`Enter ${'ArrowUp '.repeat(7)}Enter`);
  await phone.button('Confirm Rb8#').press('Enter');
  await expect(log).toContainText('Black is checkmated.');
});
