import { expect, test } from './support/phone';

test('home offers the four games, and settings outlive a restart @main', async ({ phone }) => {
  for (const game of [/^Chess/, /^Makruk/, /^Card chess/, /^Memory/])
    await expect(phone.link(game)).toBeInViewport();
  await phone.inspect('home');

  await phone.button('Settings').tap();
  await expect(phone.page.getByRole('switch', { name: 'Makruk' })).toBeChecked();
  await expect(phone.page.getByRole('switch', { name: 'Chess', exact: true })).not.toBeChecked();
  await phone.inspect('settings');
  await phone.face.answered('settings.save', () => phone.page.getByRole('radio', { name: 'Dark' }).tap());
  await phone.restart();
  await expect(phone.page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('home counts every game in progress, also one whose deletion is undone from there', async ({
  phone,
}) => {
  const game = { variant: 'chess', twoPeople: true, level: 1, side: null, timeControl: null } as const;
  for (let count = 0; count < 31; count++) await phone.call('play.new', game);
  await phone.link(/^Library/).tap();
  await phone
    .button(/^Options for/)
    .first()
    .tap();
  await phone.button('Delete').tap();
  await expect(phone.text('30 games')).toBeVisible();
  await phone.button('Back').tap();
  await expect(phone.button('Show all 30')).toBeVisible();
  await phone.button('Undo').tap();
  await phone.button('Show all 31').tap();
  await expect(phone.link(/^Chess.*0 moves/)).toHaveCount(31);
});
