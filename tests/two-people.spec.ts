// Two people at one phone, and the table's buttons.
import { expect, test, type Phone } from './support/phone';
import { moveList, openGame, play } from './support/play';
import { SCREENS, SMALL } from './support/screens';
import { listen } from './support/sounds';

const bar = ({ page }: Phone, side: string) => page.getByRole('group', { name: side, exact: true });

async function isUpright(phone: Phone) {
  const [a1, a8] = [await phone.square('a1').boundingBox(), await phone.square('a8').boundingBox()];
  return (a1?.y ?? NaN) > (a8?.y ?? NaN);
}

test('two people have names and a running score, and keep their seats in a rematch @main', async ({
  phone,
}) => {
  await phone.link(/^Chess/).tap();
  await phone.page.getByRole('radio', { name: 'Two players' }).tap();
  await phone.page.getByLabel('Name for White').fill('Ann');
  await phone.page.getByLabel('Name for Black').fill('<b>Bo</b>');
  await phone.inspect('two-people-form');
  await phone.button('Start').tap();
  await expect(phone.text('Ann to move.')).toBeVisible();
  for (const [index, move] of ['f2f3', 'e7e5', 'g2g4', 'd8h4'].entries()) await play(phone, move, index + 1);

  const card = phone.page.getByRole('region', { name: 'Result' });
  await expect(card).toContainText(/<b>Bo<\/b> wins.*Ann 0 – 1 <b>Bo<\/b>/s);
  await phone.inspect('two-people-result');
  await phone.doubleTap(phone.button('Rematch'));
  await expect(bar(phone, 'White')).toContainText('<b>Bo</b> 1');
  await expect(bar(phone, 'Black')).toContainText('Ann 0');
  expect(await isUpright(phone)).toBe(false);
  expect(await phone.call('games.countInProgress', {})).toBe(1);

  await phone.restart();
  await expect(bar(phone, 'White')).toContainText('<b>Bo</b> 1');
  expect(await isUpright(phone)).toBe(false);
  await phone.button('Back').tap();
  await expect(phone.link(/^Continue chess/)).toContainText('<b>Bo</b> – Ann');
  await phone.link(/^Chess/).tap();
  await expect(phone.page.getByLabel('Name for White')).toHaveValue('Ann');
});

test('face to face, the far player confirms on their own side, and a pause hides the board', async ({
  phone,
}) => {
  await openGame(phone, {
    variant: 'makruk',
    twoPeople: true,
    timeControl: { initialSeconds: 600, incrementSeconds: 0 },
  });
  await play(phone, 'e3e4', 1, { confirm: true });
  await phone.tapAfterPause(phone.button('Menu'));
  await phone.page.getByRole('switch', { name: /^Face to face/ }).tap();
  await phone.button('Close').tap();
  const far = phone.page.locator('[data-far-seat]');
  await expect(far).toHaveText('Your move.');
  for (const part of [far, bar(phone, 'Black')]) await expect(part).toHaveCSS('transform', /^matrix\(-1/);
  await expect(phone.page.locator('.piece.away')).toHaveCount(16);
  await phone.tapMove('d6d5');
  await expect(far.getByRole('button', { name: /^Confirm/ })).toBeVisible();
  await phone.inspect('face-to-face');
  await phone.button(/^Confirm/).tap();
  await expect(far).toHaveText('White to move.');

  // A move that was only previewed does not outlast the pause.
  await phone.tapMove('e4d5');
  await phone.button('Cancel').tap();
  await phone.tapAfterPause(phone.button('Pause'));
  await expect(phone.text('Game paused')).toBeVisible();
  await expect(phone.square('e4')).toHaveAccessibleName('e4');
  const clock = phone.page.getByRole('timer', { name: /^White/ });
  const left = await clock.innerText();
  await phone.inspect('paused');
  await phone.setHidden(true);
  await phone.setHidden(false);
  await phone.restart();
  await expect(phone.text('Game paused')).toBeVisible();
  await expect(clock).toHaveText(left);

  await phone.doubleTap(phone.button('Resume'));
  await phone.expectPiece('e4', 'white Bia');
  await expect(clock).not.toHaveText(left);
});

test('buttons step through a game, whose moves are a table beside the board', async ({ phone }) => {
  await openGame(phone, { twoPeople: true });
  await expect(phone.button('Previous move')).toBeDisabled();
  const moves = 'e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5c6 d7c6 e1g1 f7f6 d2d4'.split(' ');
  for (const [index, move] of moves.entries()) await play(phone, move, index + 1);
  await expect(phone.button('Next move')).toBeDisabled();
  await phone.inspect('table');
  await phone.doubleTap(phone.button('Previous move'));
  await phone.expectPiece('f7', 'black pawn');
  await expect(phone.text('You’re looking at an earlier move.')).toBeVisible();
  await phone.doubleTap(phone.button('Next move'));
  await phone.expectPiece('d4', 'white pawn');
  await expect(phone.text('Black to move.')).toBeVisible();

  for (const screen of [...SCREENS.slice(3), { ...SMALL, width: 768, height: 1024 }]) {
    await phone.useScreen(screen);
    await expect(async () => {
      const [first, second, third] = await Promise.all(
        [0, 1, 2].map((at) => moveList(phone).nth(at).boundingBox()),
      );
      expect([second?.y, third?.x]).toEqual([first?.y, first?.x]);
    }).toPass();
    await expect(moveList(phone).last()).toBeInViewport();
  }
  await phone.photograph('table-upright-tablet');
});

test('a flipped board stays flipped, in its review too, and no other game is', async ({ phone }) => {
  const id = await openGame(phone, { twoPeople: true });
  await play(phone, 'e2e4', 1);
  await phone.button('Menu').tap();
  await phone.face.answered('app.setFlipped', () => phone.button('Flip board').tap());
  await phone.restart();
  await phone.expectPiece('e4', 'white pawn');
  expect(await isUpright(phone)).toBe(false);
  await phone.open(`/review/${id}`);
  await phone.button('Lines').waitFor();
  expect(await isUpright(phone)).toBe(false);
  await openGame(phone);
  await phone.text('Pip').waitFor();
  expect(await isUpright(phone)).toBe(true);
});

test('a clock that runs low warns once, however often an increment lifts it over the mark', async ({
  phone,
}) => {
  await openGame(phone, { twoPeople: true, timeControl: { initialSeconds: 21, incrementSeconds: 3 } });
  const heard = await listen(phone);
  const clock = phone.page.getByRole('timer', { name: /^Black/ });
  await play(phone, 'e2e4', 1);
  await expect(clock).toHaveText(/^0:1/);
  await expect(phone.page.getByRole('log')).toContainText('Time is running out.');
  await play(phone, 'e7e5', 2);
  await play(phone, 'g1f3', 3);
  await heard();
  await expect(clock).toHaveText(/^0:1/);
  await clock.filter({ hasText: /^0:1[0-8]/ }).waitFor();
  expect((await heard()).filter((cue) => cue.length > 1)).toEqual([]);
});
