import type { Page } from '@playwright/test';
import type { Language } from '../ui/src/core/generated';
import { openTable } from './support/cards';
import { importGames } from './support/games';
import { playThroughCore } from './support/memory';
import { expect, test, type Phone } from './support/phone';
import { openGame } from './support/play';
import { cutOffParts, cutOffText, SMALL } from './support/screens';

const PLAIN_SCREENS = [
  ...['', 'new/makruk', 'cards', 'memory', 'memory/result/1', 'memory/progress', 'memory/leaderboard'],
  ...[
    'library',
    'puzzles',
    'puzzles/makruk/rated?topic=beating-the-count',
    'progress',
    'analysis?variant=makruk&show=book',
    'course/chess?part=2',
    'solution/two-ruea-ladder',
    'review/1',
    'practice',
    'course/makruk',
    'editor',
    'online',
    'rules/makruk',
    'memory/rules',
    'settings',
    'looks?game=makruk',
    'data',
  ],
];

/** Text that is cut off or runs out of the screen, and messages that show as their keys. */
function faults(page: Page) {
  return page.evaluate(() => {
    const parts = [
      ...document.querySelectorAll<HTMLElement>('main, footer, .button, .captioned span, fieldset label'),
    ];
    const cut = parts
      .filter((part) => part.scrollWidth > part.clientWidth + 1)
      .map((part) => part.innerText.slice(0, 40));
    return [
      ...cut,
      ...(document.body.innerText.match(
        /\{\{\w+\}\}|\b(app|game|cards|memory|online|play|puzzles|progress)\.\w+/g,
      ) ?? []),
    ];
  });
}

/** Goes through a screen of each kind, and calls `look` on each. */
async function tour(phone: Phone, look: (name: string) => Promise<void>) {
  const { page } = phone;
  await importGames(phone, '[White "A"] [Black "B"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0');
  await phone.call('library.claim', { names: ['B'], isOwn: true });
  await playThroughCore(phone, 6, 4);
  const visit = async (name: string, open: () => Promise<unknown>) => {
    const last = await page.locator('main').elementHandle();
    await open();
    await page.waitForFunction((old) => !old?.isConnected && document.querySelector('main')?.innerText, last);
    await page.evaluate(() => document.fonts.ready);
    await look(name);
  };
  await visit('count', () => openGame(phone, { variant: 'makruk', fen: '8/8/8/8/4k3/8/R7/R2K4 w' }));
  const noBia = '3mk3/2s5/8/8/8/8/3M4/R2K4 w';
  await visit('count-possible', () => openGame(phone, { variant: 'makruk', fen: noBia }));
  await visit('counting', () => openGame(phone, { variant: 'makruk', fen: `${noBia} - 128 20 30` }));
  const timeControl = { initialSeconds: 600, incrementSeconds: 0 };
  const names = { white: 'Alexandra', black: 'Maximilian' };
  await visit('two-people', () => openGame(phone, { twoPeople: true, timeControl, names }));
  await visit('result', async () => {
    const id = await phone.call('play.new', {
      variant: 'chess',
      twoPeople: false,
      level: 5,
      side: 'white',
      timeControl,
    });
    await phone.call('play.declare', { id, revision: 0, side: 'white', declaration: 'resign' });
    await phone.open(`/play/${id}`);
    await page.locator('section .portrait').waitFor();
  });
  await visit('table', () => openTable(phone, { players: [null, 'beginner', 'beginner', 'beginner'] }));
  for (const path of PLAIN_SCREENS)
    await visit(path.replaceAll(/\W/g, '-') || 'home', () => phone.open(`/${path}`));
}

const KNIGHTS: Record<Exclude<Language, 'en'>, RegExp> = {
  th: /ม้า/,
  hi: /घोड़ा/,
  es: /caballo/,
  fil: /kabayo/,
  hr: /skakač/,
};

for (const [language, knight] of Object.entries(KNIGHTS)) {
  test.describe(`on a phone set to ${language}`, () => {
    test.use({ locale: language });

    test('the screens fit, and pieces and refusals are in that language', async ({ phone }) => {
      const { page } = phone;
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await tour(phone, async (name) => {
        await phone.photograph(`${language}-${name}`);
        expect.soft([...(await faults(page)), ...(await cutOffParts(page, SMALL))], name).toEqual([]);
      });
      await openGame(phone);
      await expect(phone.square('g1')).toHaveAccessibleName(knight);
      await phone.open('/play/999');
      await expect(page.locator('main p')).toHaveText(/./);
      await expect(page.locator('main p')).not.toContainText('not on this device');
    });
  });
}

test('the setting changes the language, and no other language is loaded', async ({ phone }) => {
  const scripts: Promise<string>[] = [];
  await phone.open('/settings');
  await phone.page.getByRole('combobox').selectOption('ไทย');
  await expect(phone.page.locator('html')).toHaveAttribute('lang', 'th');
  phone.page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await phone.restart();
  await expect(phone.link(/^หมากรุกไทย/)).toBeVisible();
  const loaded = (await Promise.all(scripts)).join();
  expect([/ม้า/, /Position editor/, KNIGHTS.es, KNIGHTS.hi].map((word) => word.test(loaded))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('with text at twice its size, none is cut off and no screen scrolls sideways', async ({ phone }) => {
  await phone.page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await tour(phone, async (name) => {
    expect.soft(await cutOffText(phone.page), name).toEqual([]);
    await phone.photograph(`large-${name}`);
    const excess = await phone.page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth);
    expect.soft(excess, name).toBeLessThanOrEqual(1);
  });
});

test.describe('in Thai', () => {
  test.use({ locale: 'th' });

  test('Makruk comes first, with Thai moves, coordinates and hints until letters are chosen', async ({
    phone,
  }) => {
    const { page } = phone;
    await expect(page.locator('.tiles a').first()).toHaveAttribute('href', '#/new/makruk');
    await phone.open('/practice');
    await expect(page.getByRole('radio').first()).toBeChecked();
    await expect(page.getByRole('radio').first()).toHaveAccessibleName('หมากรุกไทย');

    const id = await openGame(phone, { variant: 'makruk', twoPeople: true });
    const coordinates = page.locator('[data-coordinates]');
    await expect(coordinates).toHaveText(/^[ก-ญ๑-๘\s]{16,}$/);
    await phone.tapMove('e3e4');
    await page.locator('.actions .primary').tap();
    await expect(page.locator('.moves button')).toContainText('จ๔');
    await phone.tapAfterPause(phone.button('คำใบ้'));
    await expect(page.locator('.banner.accent')).toHaveText(/[ก-ญ][๑-๘]/);
    await phone.photograph('thai-hint');

    await phone.open('/settings');
    await phone.face.answered('settings.save', () => page.getByRole('radio', { name: /Sf7/ }).tap());
    await phone.restart();
    await phone.open(`/play/${id}`);
    await expect(coordinates).toHaveText(/^[a-h1-8\s]{16,}$/);
    await expect(page.locator('.moves button')).toContainText('e4');
  });
});

test('practice opens on the game last played', async ({ phone }) => {
  for (const [variant, name] of [
    ['makruk', 'Makruk'],
    ['chess', 'Chess'],
  ] as const) {
    await phone.face.answered('settings.save', () => openGame(phone, { variant }));
    await phone.restart();
    await phone.open('/practice');
    await expect(phone.page.getByRole('radio', { name })).toBeChecked();
  }
});
