import { expect, test } from './support/phone';
import { drag, moveList, openGame, play } from './support/play';

test('a first game starts in two taps, outlives a kill, and is played to its end @main', async ({
  phone,
}) => {
  await phone.link(/^Chess/).tap();
  await phone.button('Start').waitFor();
  await phone.inspect('new-game');
  await phone.button('Start').tap();
  const boardAtFirst = await phone.square('a1').boundingBox();
  await play(phone, 'f2f3', 2);
  const reply = await moveList(phone).last().innerText();

  await phone.button('Undo').tap();
  await expect(moveList(phone)).toHaveCount(0);
  await phone.restart();
  await phone.button('Redo').tap();
  await expect(moveList(phone).last()).toHaveText(reply);

  // Killed before the computer has answered, the app answers once it is back.
  await play(phone, 'e1f2', 3);
  await phone.restart();
  await expect(moveList(phone)).toHaveCount(4);
  await phone.square('g1').tap();
  await phone.inspect('chess');
  await phone.square('g1').tap();

  // From here the player follows the hints, which beat level 2 soundly.
  const rematch = phone.button('Rematch');
  const hintArrow = phone.page.locator('[data-arrow]').last();
  test.setTimeout(600_000);
  while (!(await rematch.isVisible())) {
    await phone.button('Hint').tap();
    await phone.button('Show move').tap();
    const advice = await phone.text(/Try /).innerText();
    await phone.tapMove((await hintArrow.getAttribute('data-arrow')) ?? '');
    const promotion = { Q: 'queen', R: 'rook', B: 'bishop', N: 'knight' }[/=(.)/.exec(advice)?.[1] ?? ''];
    if (promotion) await phone.button(promotion).tap();
    await expect(rematch.or(phone.text(/Your move/))).toBeVisible();
  }
  await expect(phone.text(/^(You won|You lost|Draw)$/)).toBeVisible();
  expect(await phone.square('a1').boundingBox()).toEqual(boardAtFirst);
  await phone.inspect('chess-result');

  await rematch.tap();
  await expect(moveList(phone)).toHaveCount(1);
  await expect(phone.page.locator('[data-square]').first()).toHaveAttribute('data-square', 'h1');
});

test('promotion is a choice, and Back closes its sheet without losing the game', async ({ phone }) => {
  await openGame(phone, { twoPeople: true, fen: '7k/P6p/8/8/8/8/8/K7 w' });
  await phone.tapMove('a7a8');
  await phone.button('knight').waitFor();
  await phone.inspect('promotion');
  await phone.page.goBack();
  await expect(phone.page.getByRole('dialog')).toBeHidden();
  await phone.expectPiece('a7', 'white pawn');
  await phone.tapMove('a7a8');
  await phone.button('knight').tap();
  await expect(moveList(phone)).toHaveText(['1. a8=N']);
});

test('a drag moves unless it is interrupted, and a premove follows the reply', async ({ phone }) => {
  await openGame(phone);
  await drag(phone, 'd2', 'd4', 'touchCancel');
  await phone.setHidden(true);
  await drag(phone, 'e2', 'e4');
  await expect(moveList(phone)).toHaveText(['1. e4']);
  // The computer waits while the app is hidden, so the premove is sure to come first.
  await phone.tapMove('g1f3');
  await expect(phone.page.locator('[data-mark="premove f3"]')).toBeAttached();
  await phone.setHidden(false);
  await expect(moveList(phone).nth(2)).toHaveText('2. Nf3');
});

test('two people agree a draw, take it back, and one resigns', async ({ phone }) => {
  await openGame(phone, { twoPeople: true });
  await play(phone, 'e2e4', 1);
  await play(phone, 'd7d5', 2);
  await play(phone, 'e4d5', 3);
  await expect(phone.page.getByRole('img', { name: 'Captured: black pawn' })).toBeVisible();
  await moveList(phone).first().tap();
  await phone.expectPiece('d7', 'black pawn');
  await phone.button('Back to the game').tap();

  await phone.button('Menu').tap();
  await phone.inspect('game-menu');
  await phone.button('Offer a draw White').tap();
  await phone.button('Accept').tap();
  await expect(phone.text('Both sides agreed to a draw.')).toBeVisible();
  await phone.button('Undo').tap();
  await phone.button('Decline').tap();
  await expect(phone.text('Black to move.')).toBeVisible();
  await phone.button('Menu').tap();
  await phone.button('Resign Black').tap();
  await phone.button('Resign').tap();
  await expect(phone.text('Black resigned.')).toBeVisible();
});

test('a game is played to mate by keyboard, and every move is announced', async ({ phone }) => {
  await openGame(phone, { twoPeople: true });
  const { keyboard } = phone.page;
  await phone.square('e2').focus();
  for (const key of ['ArrowRight', 'Enter', 'ArrowUp', 'Enter']) await keyboard.press(key);
  await expect(phone.page.getByRole('log')).toContainText('white pawn from f2 to f3.');

  await phone.button('Menu').press('Enter');
  await phone.button('Type moves').press('Enter');
  const typed = phone.page.getByRole('textbox', { name: 'Type a move' });
  await typed.fill('Qh4');
  await typed.press('Enter');
  await expect(phone.text('"Qh4" cannot be played: no queen can move to h4.')).toBeVisible();
  await typed.fill('e5');
  await typed.press('Enter');
  await phone.page.getByRole('combobox', { name: 'From' }).selectOption('g2');
  await phone.page.getByRole('combobox', { name: 'To' }).selectOption('g4');
  await phone.inspect('typed-moves');
  await phone.button('Play the move').press('Enter');
  await expect(phone.text('Black to move.')).toBeVisible();
  await typed.fill('qh4');
  await typed.press('Enter');
  await expect(phone.text('White is checkmated.')).toBeVisible();
  await expect(phone.page.getByRole('log')).toContainText('black queen from d8 to h4. Check.');
});

test('a clock is chosen, stops in the background, and ends a game @main', async ({ phone }) => {
  await phone.link(/^Chess/).tap();
  await phone.page.getByRole('radio', { name: 'Two players' }).tap();
  await phone.page.getByRole('radio', { name: 'Custom' }).tap();
  await phone.page.getByRole('slider', { name: 'Time for each player' }).fill('3');
  await phone.button('Start').tap();
  const blackClock = phone.page.getByRole('timer', { name: 'Black’s clock' });
  await expect(blackClock).toHaveText('3:00');
  await play(phone, 'e2e4', 1);
  await expect(blackClock).toHaveText(/2:5\d/);
  await phone.inspect('clocks');

  await openGame(phone, { twoPeople: true, timeControl: { initialSeconds: 1, incrementSeconds: 0 } });
  await expect(blackClock).toHaveText('0:01.0');
  await phone.setHidden(true);
  await play(phone, 'e2e4', 1);
  await phone.page.waitForTimeout(1200);
  await expect(blackClock).toHaveText('0:01.0');
  await phone.setHidden(false);
  await expect(phone.text('Black ran out of time.')).toBeVisible();
});

test('several games are in progress at once', async ({ phone }) => {
  await openGame(phone, { twoPeople: true });
  await play(phone, 'e2e4', 1);
  await openGame(phone, { variant: 'makruk', level: 4 });
  await phone.open('/');
  await expect(phone.link(/Abacus, level 4/)).toBeVisible();
  await phone.inspect('home-in-progress');
  await phone.button('Show all 2').tap();
  await phone.inspect('home-all-in-progress');
  await phone.link(/· 1 move/).tap();
  await phone.expectPiece('e4', 'white pawn');
});

test('the editor says what is wrong, and starts a game once nothing is', async ({ phone }) => {
  await phone.link(/Position editor/).tap();
  await phone.expectPiece('e1', 'white king');
  await phone.button('Clear').tap();
  await expect(phone.text('White has no king')).toBeVisible();
  for (const [piece, square] of [
    ['white king', 'g6'],
    ['black king', 'h8'],
    ['white rook', 'a8'],
  ]) {
    await phone.button(piece).tap();
    await phone.square(square).tap();
  }
  await expect(phone.text("Black is in check, but it is the other side's turn")).toBeVisible();
  await phone.inspect('editor');
  await phone.button('Move').tap();
  await phone.tapMove('a8a1');

  await phone.button('Options').tap();
  await phone.page.getByRole('textbox').fill('not a position');
  await phone.button('Done').tap();
  await expect(phone.page.getByRole('alert')).toContainText('8 ranks');
  await phone.inspect('editor-options');
  await phone.button('Close').tap();

  await phone.link('Play from here').tap();
  await phone.button('Start').tap();
  await play(phone, 'a1a8', 1);
  await expect(phone.text('You won')).toBeVisible();
  await phone.button('Back').tap();
  await phone.expectPiece('a1', 'white rook');
});
