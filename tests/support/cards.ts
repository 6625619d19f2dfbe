import type { CardsOptions, CardsTableView } from '../../ui/src/core/generated';
import { expect, type Phone } from './phone';

export const FOUR_PEOPLE: CardsOptions['players'] = [null, null, null, null];

/** Deals until the first player's view is `wanted`, and shows that game. */
export async function openTable(
  phone: Phone,
  options: Pick<CardsOptions, 'players'> & Partial<CardsOptions>,
  wanted: (view: CardsTableView['view']) => boolean = () => true,
) {
  for (;;) {
    const id = await phone.call('cards.new', { partnersShow: false, quick: true, ...options });
    const { view } = await phone.call('cards.reveal', { id, revision: 0 });
    if (!wanted(view)) continue;
    await phone.open(`/cards/${id}`);
    await phone.square('a1').waitFor();
    return id;
  }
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
