// The card that a game ends on, and the smaller celebrations.
import { LESSONS } from '../ui/src/practice/lessons';
import { expect, test, type Phone } from './support/phone';
import { moveList, openGame } from './support/play';
import { puzzleInHand, solve } from './support/puzzles';
import { restoreLine } from './support/scenes';
import { listen } from './support/sounds';

const card = ({ page }: Phone) => page.getByRole('region', { name: 'Result' });
const confetti = ({ page }: Phone) => page.locator('[data-confetti]');
const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

/** A rated game against level 3, one move from mate. */
async function openWonGame(phone: Phone) {
  const record = { start: START, actions: 'e2e4 e7e5 d1h5 b8c6 f1c4 g8f6'.split(' ') };
  const [header, times] = [
    { kind: 'chess', mode: 'computer', level: 3, side: 'white' },
    { created_at: 1, updated_at: 1 },
  ];
  await restoreLine(phone, {
    type: 'game',
    ...header,
    ...times,
    plies: 6,
    picture: START,
    record: JSON.stringify(record),
  });
  await phone.open(`/play/${(await phone.call('games.inProgress', {}))[0].id}`);
  await phone.expectPiece('h5', 'white queen');
}

async function declare(phone: Phone, name: RegExp) {
  await phone.tapAfterPause(phone.button('Menu'));
  await phone.tapAfterPause(phone.button(name).first());
}

test('a win gets a card with the rating, which moves aside and leads on to the next opponent @main', async ({
  phone,
}) => {
  await openWonGame(phone);
  await phone.tapMove('h5f7');
  await expect(card(phone)).toContainText('You won');
  await expect(confetti(phone)).toHaveCSS('display', 'block');
  const { rating } = await phone.call('progress.show', { variant: 'chess' });
  await expect(card(phone)).toContainText(`Your rating ${rating.value}? +${rating.value - 1000}`);
  await phone.inspect('result-win');
  await phone.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(confetti(phone)).toHaveCSS('display', 'none');

  await phone.doubleTap(phone.button('Board'));
  await expect(card(phone)).toBeHidden();
  await expect(phone.text('You won')).toBeVisible();
  await phone.inspect('result-aside');
  await phone.button('Show the result').tap();
  await phone.tapAfterPause(phone.button('Review'));
  await phone.text(/% accuracy/).waitFor();
  await phone.page.goBack();
  await expect(card(phone)).toContainText(`${rating.value}?`);
  await expect(confetti(phone)).toHaveCount(0);

  await phone.doubleTap(phone.button(/^Next opponent: Rivet/));
  await expect(phone.page.getByRole('group', { name: 'White', exact: true })).toContainText('Rivet');
  expect(await phone.call('games.countInProgress', {})).toBe(1);
});

test('a win, a loss and a draw each have their own knocks, and only a win has confetti', async ({
  phone,
}) => {
  const heard = await listen(phone);
  const ending = async () => (await heard()).at(-1)?.slice(1) ?? [];
  const steps = (pitches: number[]) =>
    new Set(pitches.slice(1).map((pitch, at) => Math.sign(pitch - pitches[at])));

  await openWonGame(phone);
  await phone.tapMove('h5f7');
  await expect(card(phone)).toBeVisible();
  expect(steps(await ending())).toEqual(new Set([1]));

  await openGame(phone, { level: 5, coach: 'on' });
  await declare(phone, /^Resign/);
  await phone.tapAfterPause(phone.page.getByRole('dialog').getByRole('button', { name: 'Resign' }));
  await expect(card(phone)).toContainText(/You lost.*Not rated, because the coach was on\./s);
  await expect(confetti(phone)).toHaveCount(0);
  expect(steps(await ending())).toEqual(new Set([-1]));
  await phone.inspect('result-loss');
  await phone.button('Undo').tap();
  await expect(card(phone)).toBeHidden();

  await openGame(phone, { fen: '7k/8/8/8/8/8/5r2/4K3 w' });
  await phone.expectPiece('f2', 'black rook');
  await phone.tapMove('e1f2');
  await expect(card(phone)).toContainText(/Draw.*Not rated, because it had a custom start\./s);
  expect(steps(await ending())).toEqual(new Set([0]));
  await phone.inspect('result-draw');
  await phone.button('Previous move').tap();
  await expect(card(phone)).toBeHidden();
  await expect(moveList(phone)).toHaveCount(1);
});

test('a solved puzzle and a finished course are celebrated', async ({ phone }) => {
  await phone.open('/puzzles/chess/rated');
  await solve(phone, await puzzleInHand(phone, { variant: 'chess', mode: 'rated' }));
  await expect(confetti(phone)).toHaveCount(1);

  const [first, skipped, ...rest] = LESSONS.chess;
  for (const { name } of rest) await phone.call('practice.completeLesson', { variant: 'chess', name });
  await phone.open('/course/chess');
  for (const lesson of [first, skipped]) {
    await expect(card(phone)).toHaveCount(0);
    await expect(async () => {
      await phone.tapMove(lesson.answers[0]);
      await expect(phone.text('That’s it.')).toBeVisible({ timeout: 3000 });
    }).toPass();
    if (lesson === first) await phone.button('Next').tap();
  }
  await expect(card(phone)).toContainText('Course complete');
  await expect(confetti(phone)).toHaveCount(1);
  await phone.inspect('course-finished');
  await phone.button('Play a game').tap();
  await expect(phone.text('Pip')).toBeVisible();
});
