// Card chess for four people on one phone.
import { card, confirm, FOUR_PEOPLE, openTable } from './support/cards';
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

  await phone.button('Game menu').tap();
  await phone.button('Resign').tap();
  await phone.page
    .getByRole('dialog', { name: 'Resign the game?' })
    .getByText('Resign', { exact: true })
    .tap();
  await expect(phone.text('Yellow resigned for the team.')).toBeVisible();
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
  await openTable(phone, { players: FOUR_PEOPLE, partnersShow: true }, ({ paid }) => paid.includes('queen'));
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
  await phone.button('Game menu').tap();
  await phone.button('Offer a draw').tap();
  await expect(phone.text('Either opponent can accept')).toBeVisible();
  await phone.tapMove('g8g7');
  await reveal(phone, 'Red');
  await expect(phone.text('Green offers a draw')).toBeVisible();
  await phone.inspect('cards-draw-offer');
  await phone.button('Accept').tap();
  await expect(phone.text('The teams agreed.')).toBeVisible();
});
