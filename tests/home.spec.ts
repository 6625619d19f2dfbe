import { expect, test } from './support/phone';

test('home offers the four games, and settings outlive a restart', async ({ phone }) => {
  for (const game of [/^Chess/, /^Makruk/, /^Card chess/, /^Memory/])
    await expect(phone.link(game)).toBeInViewport();
  await phone.inspect('home');

  await phone.button('Settings').tap();
  await expect(phone.page.getByRole('switch', { name: 'Makruk' })).toBeChecked();
  await expect(phone.page.getByRole('switch', { name: 'Chess', exact: true })).not.toBeChecked();
  await phone.inspect('settings');
  const saved = phone.page.waitForResponse('**/api/settings.save');
  await phone.page.getByRole('radio', { name: 'Dark' }).tap();
  await saved;
  await phone.restart();
  await expect(phone.page.locator('html')).toHaveAttribute('data-theme', 'dark');
});
