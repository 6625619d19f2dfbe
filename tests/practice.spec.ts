import { LESSONS, SECOND_LESSONS } from '../ui/src/practice/lessons';
import { expect, test, type Phone } from './support/phone';
import { moveList, openGame, play } from './support/play';

const badge = (phone: Phone) => phone.page.locator('.badge').first();

for (const [variant, title] of [
  ['chess', 'Learn chess'],
  ['makruk', 'Learn Makruk'],
] as const) {
  test(`the ${variant} course leads from the pieces to a first game, and keeps its place`, async ({
    phone,
  }) => {
    const lessons = LESSONS[variant];
    await phone.open(`/practice?game=${variant}`);
    await phone.link(title).tap();
    await phone.expectPiece('d1', 'white');
    await phone.tapMove('d1d2');
    await expect(phone.text('Follow the arrow')).toBeVisible();
    await phone.inspect(`course-${variant}`);

    for (const [index, { answers }] of lessons.entries()) {
      if (index === 2) {
        await phone.restart();
        await phone.open(`/course/${variant}`);
      }
      await expect(badge(phone)).toHaveText(`${index + 1} of ${lessons.length}`);
      await expect(async () => {
        await phone.tapMove(answers[0]);
        await expect(phone.text('That’s it.')).toBeVisible({ timeout: 3000 });
      }).toPass();
      await phone.button(index + 1 < lessons.length ? 'Next' : 'Play a game').tap();
    }
    await expect(phone.text('Pip')).toBeVisible();
    await expect(phone.text(/Your move/)).toBeVisible();
  });

  test(`the second ${variant} course leads from the pieces’ values to puzzles`, async ({ phone }) => {
    const lessons = SECOND_LESSONS[variant];
    await phone.open(`/practice?game=${variant}`);
    await phone.link(/^Play better/).tap();
    for (const [index, { answers }] of lessons.entries()) {
      await expect(badge(phone)).toHaveText(`${index + 1} of ${lessons.length}`);
      if (index === 5) await phone.inspect(`second-course-${variant}`);
      await expect(async () => {
        await phone.tapMove(answers[0]);
        await expect(phone.text('That’s it.')).toBeVisible({ timeout: 3000 });
      }).toPass();
      await phone.button(index + 1 < lessons.length ? 'Next' : 'Solve puzzles').tap();
    }
    await expect(phone.text(/^Find the winning move/)).toBeVisible();
  });
}

test('a practice position is marked, failed, solved with a hint that says why, and remembered @main', async ({
  phone,
}) => {
  await phone.link(/Learn and practise/).tap();
  const theme = phone.page.getByRole('region', { name: 'Mate in one' });
  await theme.waitFor();
  await phone.inspect('practice');
  await theme.getByRole('button', { name: 'Position 1: Give mate' }).tap();
  await expect(phone.text(/^Practice$/)).toBeVisible();
  await phone.button('Menu').tap();
  await phone.button('Resign').tap();
  await phone.page.getByRole('dialog').getByRole('button', { name: 'Resign' }).tap();
  await expect(phone.text('Not this time')).toBeVisible();
  await phone.button('Try again').tap();

  await phone.button('Hint').tap();
  await expect(phone.text(/Look at the piece on/)).toBeVisible();
  await phone.button('Show move').tap();
  await expect(phone.text('It’s checkmate.')).toBeVisible();
  await phone.inspect('practice-hint');
  await phone.tapMove((await phone.page.locator('[data-arrow]').getAttribute('data-arrow')) ?? '');
  await expect(phone.text('Solved')).toBeVisible();
  await phone.inspect('practice-solved');

  await phone.restart();
  await phone.open('/practice');
  await expect(theme.getByRole('button', { name: 'Position 1: Give mate, solved' })).toBeVisible();
  await phone.open('/library');
  await expect(phone.text(/Practice/)).toBeVisible();
});

test('a Makruk practice position is won within the count by following the hints', async ({ phone }) => {
  await phone.open('/practice?game=makruk');
  const theme = phone.page.getByRole('region', { name: 'Two Ruea' });
  await theme.waitFor();
  await phone.inspect('practice-makruk');
  await theme.getByRole('button').nth(1).tap();
  const solved = phone.text('Solved');
  for (let entries = 0; !(await solved.isVisible()); entries += 2) {
    await phone.button('Hint').tap();
    await phone.button('Show move').tap();
    await expect(
      phone.text(entries === 0 ? 'It beats the count' : /It beats the count|It’s checkmate\./),
    ).toBeVisible();
    await phone.button(/^Confirm/).tap();
    await expect(solved.or(moveList(phone).nth(entries + 1))).toBeVisible();
  }
  await phone.button('Next').tap();
  await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText('Two Ruea · 3 of 5');
});

test('a hint names the material that it wins', async ({ phone }) => {
  await openGame(phone, { twoPeople: true, fen: '4k3/pp6/8/3q4/8/8/PP6/3RK3 b' });
  await play(phone, 'a7a6', 1);
  await phone.button('Hint').tap();
  await phone.button('Show move').tap();
  await expect(phone.text('Try Rxd5')).toBeVisible();
  await expect(phone.text('It wins the queen on d5.')).toBeVisible();
});

test('the rules pages have diagrams and house rules', async ({ phone }) => {
  for (const variant of ['chess', 'makruk']) {
    await phone.open(`/rules/${variant}`);
    await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText(new RegExp(variant, 'i'));
    await expect(phone.page.getByRole('heading', { name: 'House rules' })).toBeAttached();
    await expect(phone.page.getByRole('figure').first()).toBeAttached();
    await expect(phone.page.getByRole('heading', { level: 3, name: /^(knight|Ma)$/ })).toBeAttached();
    await phone.inspect(`rules-${variant}`);
  }
});
