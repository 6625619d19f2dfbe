// Card chess as one person with three computers.
import type { Locator } from '@playwright/test';
import { announcements, card, confirm, openTable, playAnyTurn } from './support/cards';
import { expect, test, type Phone } from './support/phone';

test('a table is set up and dealt, and Back from its replay returns to the result', async ({ phone }) => {
  const { page } = phone;
  await phone.link(/Card chess/).tap();
  await page.getByLabel('Green').selectOption('Computer: expert');
  await page.getByLabel('Red').selectOption('Computer: beginner');
  await page.getByLabel('Blue').selectOption('Computer: expert');
  await page.getByLabel('Computers move quickly').check();
  await phone.inspect('cards-set-up');
  await phone.button('Deal').tap();
  await expect(phone.text('Your turn, Yellow')).toBeVisible();

  await phone.button('Game menu').tap();
  await phone.button('Resign').tap();
  await page.getByRole('dialog', { name: 'Resign the game?' }).getByRole('button', { name: 'Resign' }).tap();
  await phone.button('Replay').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Turn 0 of 0');
  await phone.button('Back').tap();
  await expect(phone.button('Play again')).toBeVisible();
  await expect(phone.text('Yellow resigned for the team.')).toBeVisible();
  await phone.button('Back').tap();
  await expect(phone.link(/^Memory/)).toBeVisible();
  expect(await phone.call('library.results', {})).toMatchObject([{ kind: 'cards', level: 4, lost: 1 }]);
});

test('a Resign sheet goes when the game ends behind it, and stays away after Undo', async ({ phone }) => {
  const id = await openTable(phone, { players: [null, 'beginner', 'beginner', 'beginner'] });
  await phone.button('Game menu').tap();
  await phone.button('Resign').tap();
  await expect(phone.text('Yellow and Red both lose.')).toBeVisible();
  await phone.call('cards.act', { id, revision: 0, seat: 'yellow', action: { type: 'resign' } });
  await phone.button('Undo').tap();
  await expect(phone.text('Your turn, Yellow')).toBeVisible();
  await expect(phone.page.getByRole('dialog')).toBeHidden();
});

test('one person plays a whole game, resumes it from home, and replays it from the library @main', async ({
  phone,
}) => {
  const { page } = phone;
  await openTable(phone, { players: [null, 'expert', 'beginner', 'expert'] });
  const yourTurn = phone.text(/^(Your turn|You’re in check), Yellow/);
  await yourTurn.waitFor();
  const board = await phone.square('a1').boundingBox();
  await playAnyTurn(phone);
  await expect(page.locator('[data-spent^=blue]')).toBeVisible();
  await expect(page.locator('[data-spent]')).toHaveCount(3);
  await phone.inspect('cards-table');

  await phone.button('Back').tap();
  await phone.link(/^Continue card chess.*Computer: expert/).tap();
  for (;;) {
    await yourTurn.or(phone.button('Play again')).waitFor();
    if (await phone.button('Play again').isVisible()) break;
    await playAnyTurn(phone);
  }
  const result = phone.text(/^(You won|You lost|Draw)$/);
  const outcome = await result.innerText();
  expect(await phone.square('a1').boundingBox()).toEqual(board);

  await phone.restart();
  await phone.open('/library');
  await phone.link(/Computer: expert.*Card chess · \d+ turns/).tap();
  await expect(result).toHaveText(outcome);
  await phone.button('Start').tap();
  await phone.expectPiece('b1', 'yellow king');
  await phone.button('Next').tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Turn 1 of/);
  await expect(page.getByRole('group', { name: 'Green', exact: true })).toBeVisible();
  await phone.inspect('cards-replay');
});

test('a move starts from a card or a piece, its card can be changed, and undo deals the same', async ({
  phone,
}) => {
  const { page } = phone;
  await openTable(phone, { players: [null, 'beginner', 'beginner', 'beginner'] });
  const lit = () => page.locator('[data-mark^=hint]').evaluateAll((all) => all.map((it) => it.dataset.mark));
  const cards = () => page.locator('[data-slot]').evaluateAll((all) => all.map((it) => it.ariaLabel));
  await card(phone, 3).tap();
  await expect.poll(async () => (await lit()).sort()).toEqual(['hint b1', 'hint e1']);
  await phone.inspect('cards-from-card');
  await card(phone, 3).tap();

  await phone.tapMove('g1g4');
  await expect(phone.text('the knight on g1 cannot move to g4')).toBeVisible();
  await phone.square('a7').tap();
  await expect(phone.text('That’s not your piece. You’re playing Yellow.')).toBeVisible();

  const before = await cards();
  const playKnight = async () => {
    await phone.square('g1').tap();
    await expect(card(phone, 0)).toHaveAccessibleName('joker, can be used');
    await expect(card(phone, 3)).toHaveAccessibleName('rook card');
    await phone.square('e2').tap();
    await expect(phone.text('This uses a common knight card.')).toBeVisible();
    await card(phone, 3).tap();
    await expect(phone.text('That card can’t move the knight.')).toBeVisible();
    await card(phone, 0).tap();
    await expect(phone.text('This uses your joker.')).toBeVisible();
  };
  await playKnight();
  await phone.inspect('cards-preview');
  await confirm(phone);
  await expect(page.locator('[data-spent^=blue]')).toBeVisible();
  const after = await cards();

  await phone.button('Undo').tap();
  await phone.expectPiece('g1', 'yellow knight');
  expect(await cards()).toEqual(before);
  await playKnight();
  await confirm(phone);
  await expect(page.locator('[data-spent^=blue]')).toBeVisible();
  expect(await cards()).toEqual(after);
});

test('a computer partner gives advice, and answers a suggestion @main', async ({ phone }) => {
  await openTable(phone, { players: [null, 'beginner', 'strong', 'beginner'] });
  await phone.button('Advice').tap();
  await expect(phone.text(/^Red advises: \w+ [a-h]\d to [a-h]\d$/)).toBeVisible();
  await phone.inspect('cards-advice');

  await phone.button('Suggest').tap();
  await expect(phone.button('Suggest')).toHaveAttribute('aria-pressed', 'true');
  await expect(phone.text(/^Red advises:/)).toBeVisible();
  const arrow = await phone.page.locator('[data-arrow]').getAttribute('data-arrow');
  await phone.tapMove(arrow ?? '');
  await phone.button('Cancel').tap();
  await phone.tapMove('b1c2');
  await confirm(phone);
  await expect(phone.text('Red is waiting for your idea')).toBeVisible();
  await phone.square('a2').tap();
  await phone.page
    .getByRole('button', { name: /legal move$/ })
    .first()
    .tap();
  await confirm(phone, 'Suggest');
  await expect(phone.text(/Red followed your suggestion\.|Red chose another move\. “.+”/)).toBeVisible();
  await phone.inspect('cards-remark');
});

async function tabTo(phone: Phone, target: Locator) {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await phone.page.keyboard.press('Tab');
  }
  throw new Error('Tab never reached it');
}

async function pressButton(phone: Phone, target: Locator) {
  await tabTo(phone, target);
  await phone.page.keyboard.press('Enter');
}

/** Walks to a square with the arrow keys, on a board that faces yellow, and presses Enter. */
async function pressSquare(phone: Phone, square: string) {
  const { page } = phone;
  const current = page.locator('[data-square][tabindex="0"]');
  await tabTo(phone, current);
  const from = (await current.getAttribute('data-square')) ?? '';
  for (const [index, less, more] of [
    [0, 'ArrowLeft', 'ArrowRight'],
    [1, 'ArrowDown', 'ArrowUp'],
  ] as const) {
    const steps = square.charCodeAt(index) - from.charCodeAt(index);
    for (let step = 0; step < Math.abs(steps); step++) await page.keyboard.press(steps < 0 ? less : more);
  }
  await page.keyboard.press('Enter');
}

test('the guided game is played from the rules page by keyboard alone, with every turn announced', async ({
  phone,
}) => {
  const { page } = phone;
  await phone.open('/cards/rules');
  await expect(phone.text('This game follows PokerDrez for 4.')).toBeVisible();
  await phone.inspect('cards-rules');
  await pressButton(phone, phone.button('Play the guided game'));
  await expect(phone.text('Checkmate either enemy king')).toBeVisible();
  await phone.inspect('cards-goal');
  await pressButton(phone, phone.button('Let’s play'));
  await expect(page.getByRole('group', { name: 'Light team' })).toContainText('Tokens');
  await announcements(phone).evaluate((log) => {
    const heard: string[] = [];
    Object.assign(window, { heard });
    new MutationObserver((changes) => {
      for (const node of changes.flatMap((change) => [...change.addedNodes]))
        heard.push(node.textContent ?? '');
    }).observe(log, { childList: true });
  });

  for (const [lesson, move] of [
    ['Every move costs a card', 'g1f3'],
    ['Blue took your knight', 'd1f3'],
    ['A captured piece can come back', 'N@g1'],
    ['A bishop can also step', 'f3e3'],
    ['Blue’s rook has you in check', 'b1a1'],
    ['A pawn slides like a rook', 'f1f7'],
  ] as const) {
    await expect(phone.text(lesson)).toBeVisible();
    for (const wrong of move === 'g1f3' ? ['c1', 'e5', 'g8'] : ['h1']) {
      await pressSquare(phone, wrong);
      await expect(phone.text(/Not quite\. Tap /)).toBeVisible();
    }
    if (move === 'g1f3') await pressButton(phone, card(phone, 2));
    if (move === 'N@g1') {
      await phone.inspect('cards-lesson');
      await pressButton(phone, phone.button('Re-enter'));
      await expect(phone.text('Costs a knight card or joker, and one token')).toBeVisible();
      await phone.inspect('cards-tray');
      await pressButton(phone, phone.button(/^Knight re-enters on g1/));
      await expect(phone.text('Costs one of your team’s 5 tokens.')).toBeVisible();
    } else {
      await pressSquare(phone, move.slice(0, 2));
      await pressSquare(phone, move.slice(2));
    }
    await expect(phone.button('Confirm')).toBeFocused();
    await page.keyboard.press('Enter');
  }

  await expect(phone.text('No card for the queen that could have captured the attacker.')).toBeVisible();
  await expect(page.getByRole('img', { name: '4 re-entry tokens' })).toBeVisible();
  await expect(announcements(phone)).toContainText('You won');
  const heard = await page.evaluate<string[]>('heard');
  expect(heard.filter((line) => /^(Yellow|Green|Red|Blue): .* Used a /.test(line))).toHaveLength(21);
  expect(heard).toContain('Blue: Knight h2 to f3. Took the yellow knight. Used a common knight card.');
  expect(heard).toContain('Yellow is in check.');
  await phone.inspect('cards-mate');
});
