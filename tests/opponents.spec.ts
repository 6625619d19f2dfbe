import { expect, type Phone, test } from './support/phone';
import { moveList, play } from './support/play';

const row = (phone: Phone) => phone.page.getByRole('radiogroup', { name: 'Level' });
const card = (phone: Phone) => phone.page.getByRole('heading', { level: 2 });

test('each opponent has a name, a face, a line and the rating that the core gives', async ({ phone }) => {
  const { opponents } = await phone.call('play.choices', { variant: 'makruk' });
  await phone.open('/new/makruk');
  await expect(row(phone).getByRole('radio')).toHaveCount(opponents.length);
  await row(phone).getByRole('radio').first().tap();
  const start = await row(phone).boundingBox();
  const seen = new Set<string>();
  for (const { rating } of opponents) {
    await expect(card(phone)).toHaveText(new RegExp(`^[A-Z][a-z]+ ${rating}$`));
    const [name = ''] = (await card(phone).innerText()).split(' ');
    const about = phone.page.locator('[aria-live]', { has: card(phone) });
    seen
      .add(name)
      .add(await about.locator('svg').innerHTML())
      .add(await about.locator('p').last().innerText());
    await expect(
      row(phone).getByRole('radio', { name: `${name} ${rating}`, checked: true }),
    ).toBeInViewport();
    expect(await row(phone).boundingBox(), `the row under ${name}`).toEqual(start);
    await phone.page.keyboard.press('ArrowRight');
  }
  expect(seen.size).toBe(3 * opponents.length);
});

test('an opponent between two levels is the same one on every screen, and is remembered', async ({
  phone,
}) => {
  const { opponents } = await phone.call('play.choices', { variant: 'chess' });
  const rating = opponents.find(({ level }) => level === 165)?.rating;
  await phone.link(/^Chess/).tap();
  await row(phone)
    .getByRole('radio', { name: /^Anchor/ })
    .tap();
  await expect(phone.text('Level 6.5 · Solid')).toBeVisible();
  await phone.inspect('opponents');
  await phone.doubleTap(phone.button('Start'));
  await play(phone, 'e2e4', 2);
  await expect(moveList(phone).last()).toHaveText(/\b(e5|c5|e6|c6|d5|d6)$/);
  await expect(phone.page.getByRole('group', { name: 'Black' })).toHaveText(
    new RegExp(`Anchor\\s+${rating}`),
  );
  await phone.inspect('opponent-table');

  await phone.restart();
  await phone.open('/');
  await expect(phone.link(/Anchor, level 6\.5/)).toHaveCount(1);
  await phone.open('/library');
  await phone.page.getByRole('searchbox').fill('anchor');
  await expect(phone.link(/Anchor, level 6\.5/)).toBeVisible();
  // A link to a level that there is not leaves the last choice.
  await phone.open('/new/chess?level=15');
  await expect(row(phone).getByRole('radio', { name: /^Anchor/, checked: true })).toBeInViewport();
});
