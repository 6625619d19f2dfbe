// Card chess for four people on one phone.
import { announcements, card, confirm, FOUR_PEOPLE, openTable } from './support/cards';
import { expect, test, type Phone } from './support/phone';

/** Each seat, and the corner that is at the bottom left while the board faces it. */
const SEATS = [
  ['Yellow', 'a1'],
  ['Green', 'h8'],
  ['Red', 'a8'],
  ['Blue', 'h1'],
] as const;

async function expectCover(phone: Phone, seat: string) {
  await expect(phone.text(`Pass the phone to ${seat}`)).toBeVisible();
  await expect(phone.page.locator('[data-slot]')).toHaveCount(0);
}

async function reveal(phone: Phone, seat: string) {
  await phone.button(`Show ${seat}’s cards`).tap();
  await expect(card(phone, 0)).toHaveAccessibleName(/card$|^joker$/);
  return Promise.all([0, 1].map((slot) => card(phone, slot).getAttribute('aria-label')));
}

async function speak(phone: Phone, wish: 'Offer a draw' | 'Resign', seat: string) {
  await phone.button('Game menu').tap();
  await phone.button(wish).tap();
  await phone.page.getByRole('dialog', { name: /^Who/ }).getByRole('button', { name: seat }).tap();
}

async function moveKing(phone: Phone, seat: string, move: string) {
  await reveal(phone, seat);
  await phone.tapMove(move);
  await confirm(phone);
}

test('four people play three rounds, and see only their own hands, also across a restart', async ({
  phone,
}) => {
  const { page } = phone;
  // Kings that step out and back can meet no mate, whatever the deal.
  const moves = 'b1b2 g8g7 a2a1 h7h8 b2b1 g7g8 a1a2 h8h7'.split(' ');
  const id = await openTable(phone, { players: FOUR_PEOPLE });
  const shown: (string | null)[][] = [];
  for (let turn = 0; turn < 12; turn++) {
    const [seat, corner] = SEATS[turn % 4] ?? SEATS[0];
    await expectCover(phone, seat);
    await expect(page.locator('[data-square]').nth(56)).toHaveAttribute('data-square', corner);
    if (turn === 2) await phone.inspect('cards-cover');
    shown.push(await reveal(phone, seat));
    if (turn === 5 || turn === 6) {
      await (turn === 5 ? phone.restart() : phone.setHidden(true).then(() => phone.setHidden(false)));
      await expectCover(phone, seat);
      expect(await reveal(phone, seat)).toEqual(shown[turn]);
    }
    await expect(phone.button('Undo')).toBeHidden();
    await phone.tapMove(moves[turn % moves.length] ?? '');
    await card(phone, 0).tap();
    await confirm(phone);
  }

  // Blue has just moved, and the board already faces Yellow.
  await speak(phone, 'Resign', 'Blue');
  await expect(phone.text('Green and Blue both lose.')).toBeVisible();
  await phone.page
    .getByRole('dialog', { name: 'Resign the game?' })
    .getByText('Resign', { exact: true })
    .tap();
  await expect(phone.text('Blue resigned for the team.')).toBeVisible();
  // A finished game's replay tells what each player really held.
  const { frames } = await phone.call('cards.replay', { id });
  const held = frames.map(({ hand }) => hand?.map((it) => (it === 'joker' ? it : `${it} card`)));
  expect(shown).toEqual(held.slice(0, 12));
});

test('capturing a partner’s piece is spelt out even with confirmation off, and a draw can be agreed', async ({
  phone,
}) => {
  await phone.open('/settings');
  await phone.page.getByLabel('Card chess').uncheck();
  await openTable(phone, { players: FOUR_PEOPLE, partnersShow: true });
  await reveal(phone, 'Yellow');
  await expect(phone.page.locator('[data-seat=red]').getByRole('img', { name: /^Holds/ })).toHaveCount(2);
  await phone.tapMove('c1a3');
  await expect(phone.text('This captures your partner’s queen')).toBeVisible();
  await phone.inspect('cards-partner-capture');
  await confirm(phone, 'Capture anyway');
  await expect(phone.page.getByRole('img', { name: 'Captured: queen' })).toBeVisible();

  await reveal(phone, 'Green');
  await phone.button(/^Deck: 40\. Discards: 1/).tap();
  await phone.inspect('cards-discards');
  await phone.button('Close').tap();
  await phone.tapMove('g8g7');
  await expectCover(phone, 'Red');
  await speak(phone, 'Offer a draw', 'Green');
  await expect(phone.text('Either opponent can accept')).toBeVisible();
  const show = await phone.button('Show Red’s cards').boundingBox();
  await reveal(phone, 'Red');
  await expect(phone.text('Green offers a draw')).toBeVisible();
  const accept = await phone.button('Accept').boundingBox();
  expect(accept && show && accept.y + accept.height <= show.y).toBe(true);
  await phone.inspect('cards-draw-offer');
  await phone.button('Accept').tap();
  await expect(phone.text('Both teams agreed to a draw.')).toBeVisible();
});

test('an offer made just after a move cannot be accepted by the same team', async ({ phone }) => {
  await openTable(phone, { players: FOUR_PEOPLE });
  await moveKing(phone, 'Yellow', 'b1b2');
  await phone.button('Game menu').tap();
  await phone.button('Offer a draw').tap();
  await phone.inspect('cards-who');
  await phone.face.answered('cards.act', () => phone.button('Yellow').tap());
  await reveal(phone, 'Green');
  await expect(phone.text('Yellow offers a draw')).toBeVisible();
  await phone.tapMove('g8g7');
  await confirm(phone);
  await reveal(phone, 'Red');
  await expect(phone.text('Your turn, Red')).toBeVisible();
  await expect(phone.button('Accept')).toBeHidden();
});

test('a card that was tried and kept cannot be read once its hand has gone', async ({ phone }) => {
  await openTable(phone, { players: FOUR_PEOPLE });
  const leaves = [
    () => phone.setHidden(true).then(() => phone.setHidden(false)),
    async () => {
      await phone.button('Back').tap();
      await phone.link(/^Continue card chess/).tap();
    },
    async () => {
      await card(phone, 2).tap();
      await confirm(phone);
    },
  ];
  for (const leave of leaves) {
    await reveal(phone, 'Yellow');
    await phone.tapMove('b1b2');
    await card(phone, 1).tap();
    await expect(announcements(phone)).toContainText('This uses your queen card.');
    await leave();
    await expect(announcements(phone).locator('p').filter({ hasText: 'Pass the phone' })).toHaveCount(1);
    expect(await phone.page.locator('body').ariaSnapshot()).not.toContain('queen card');
  }
  await expect(announcements(phone)).toContainText('Yellow: King b1 to b2. Used a common knight card.');
});

test('a computer listens only to its own partner, who is passed the phone first', async ({ phone }) => {
  await openTable(phone, { players: [null, null, 'beginner', 'beginner'] });
  await reveal(phone, 'Yellow');
  await phone.button('Suggest').tap();
  await expect(phone.button('Suggest')).toHaveAttribute('aria-pressed', 'true');
  await phone.tapMove('b1b2');
  await confirm(phone);
  await expectCover(phone, 'Green');
  await expect(phone.button('Suggest')).toBeHidden();

  await moveKing(phone, 'Green', 'g8g7');
  await expectCover(phone, 'Yellow');
  await expect(phone.button('Let Red choose')).toBeHidden();
  await phone.inspect('cards-cover-suggest');
  await phone.button('Suggest a move to Red').tap();
  await expect(phone.text('Red is waiting for your idea')).toBeVisible();
  await phone.tapMove('a2a1');
  await confirm(phone, 'Suggest');
  await expect(phone.button('Show Yellow’s cards')).toBeVisible();
});

test('people give their names, by which the table calls them', async ({ phone }) => {
  await phone.link(/^Card chess/).tap();
  await phone.page.getByRole('combobox', { name: 'Green' }).selectOption('Person');
  await phone.page.getByLabel('Name for Yellow').fill('Ann');
  await phone.page.getByLabel('Name for Green').fill('Bo');
  await phone.inspect('cards-names');
  await phone.button('Deal').tap();
  await expect(phone.text('Pass the phone to Ann')).toBeVisible();
  await phone.tapAfterPause(phone.button('Show Ann’s cards'));
  await expect(phone.text('Your turn, Ann')).toBeVisible();
  await expect(phone.page.locator('[data-seat]')).toHaveText(['Ann', 'Red', 'Bo', 'Blue']);
  await phone.button('Back').tap();
  await expect(phone.link(/^Continue card chess/)).toContainText('Ann – Bo');
  await phone.link(/^Card chess/).tap();
  await expect(phone.page.getByLabel('Name for Green')).toHaveValue('Bo');
});
