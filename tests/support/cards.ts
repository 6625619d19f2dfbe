import type { CardsCard, CardsOptions } from '../../ui/src/core/generated';
import { expect, type Phone } from './phone';
import { restoreLine } from './scenes';

export const FOUR_PEOPLE: CardsOptions['players'] = [null, null, null, null];

const START = [
  'yKb1 yQc1 yBd1 yRe1 yPf1 yNg1',
  'gKg8 gQf8 gBe8 gRd8 gPc8 gNb8',
  'rKa2 rQa3 rBa4 rRa5 rPa6 rNa7',
  'bKh7 bQh6 bBh5 bRh4 bPh3 bNh2',
].join(' ');
/** The deck is these nine times over. Yellow gets the first two, and the common cards start at the third. */
const SIX_CARDS: CardsCard[] = ['joker', 'queen', 'knight', 'rook', 'bishop', 'pawn'];

/**
 * Shows a new game in which Yellow is a person. Its deck and its computers' luck are always the same, as
 * some games end in a round and others take hundreds.
 */
export async function openTable(
  phone: Phone,
  { players, partnersShow = false }: Pick<CardsOptions, 'players'> & { partnersShow?: boolean },
) {
  const board = Object.fromEntries(START.split(' ').map((piece) => [piece.slice(2), piece.slice(0, 2)]));
  const record = {
    start: { board, turn: 'yellow', tokens: { light: 5, dark: 5 } },
    partnersShow,
    decks: [Array.from({ length: 9 }, () => SIX_CARDS).flat()],
    actions: [],
    local: { players, quick: true, seed: 1 },
  };
  const level = ['beginner', 'casual', 'strong', 'expert'].indexOf(players[1] ?? '') + 1;
  await restoreLine(phone, {
    type: 'game',
    kind: 'cards',
    ...(players.slice(1).includes(null) ? { mode: 'local' } : { mode: 'computer', side: 'white', level }),
    plies: 0,
    picture: START,
    created_at: Date.now(),
    updated_at: Date.now(),
    record: JSON.stringify(record),
  });
  const id = Math.max(...(await phone.call('games.inProgress', {})).map((game) => game.id));
  await phone.open(`/cards/${id}`);
  await phone.square('a1').waitFor();
  return id;
}

/** Slots 0 and 1 are the hand, and 2 to 6 the common cards. */
export function card(phone: Phone, slot: number) {
  return phone.page.locator(`[data-slot="${slot}"]`);
}

export function announcements(phone: Phone) {
  return phone.page.getByRole('log');
}

export async function confirm(phone: Phone, label = 'Confirm') {
  await phone.button(label).tap();
  await expect(phone.button('Cancel')).toBeHidden();
}

/** Plays some legal turn from what the screen lights up, as a person would. */
export async function playAnyTurn(phone: Phone) {
  const { page } = phone;
  const lit = page.locator('[data-mark^="hint"]');
  for (let slot = 0; slot < 7; slot++) {
    await card(phone, slot).tap();
    await expect(card(phone, slot)).toHaveAttribute('aria-pressed', 'true');
    const isPass = await phone.button('Cancel').isVisible();
    if (!isPass && (await lit.count()) === 0) continue;
    if (!isPass) await moveLitPiece(phone);
    await phone.button(/^(Confirm|Capture anyway)$/).tap();
    await expect(phone.button('Cancel')).toBeHidden();
    return;
  }
  throw new Error('no card has a move');
}

async function moveLitPiece(phone: Phone) {
  const squareOf = async (kind: string) =>
    (await phone.page.locator(`[data-mark^="${kind}"]`).last().getAttribute('data-mark'))?.slice(-2) ?? '';
  const mover = await phone.page.locator('[data-seat][aria-current=true]').getAttribute('data-seat');
  const from = phone.square(await squareOf('hint'));
  if ((await from.getAttribute('aria-label'))?.includes(`${mover} `)) {
    await from.tap();
    await phone.square(await squareOf('target')).tap();
  } else {
    await phone.button('Re-enter').tap();
    await phone
      .button(/re-enters on/)
      .first()
      .tap();
  }
}
