import { expect, test } from './support/phone';
import { moveList } from './support/play';
import { playMove, puzzleInHand, solutionOf, solve, wrongMove } from './support/puzzles';
import { restoreLines } from './support/scenes';

test('a puzzle is solved, the next is missed and refuted, and the rating follows @main', async ({
  phone,
}) => {
  await phone.link(/^Puzzles/).tap();
  await phone.link(/^Daily puzzle/).waitFor();
  await phone.inspect('puzzles');
  await phone.link('Solve puzzles').tap();
  const first = await puzzleInHand(phone, { variant: 'chess', mode: 'rated' });
  await phone.inspect('puzzle');
  await solve(phone, first);
  await expect(phone.text(/Difficulty about \d+/)).toContainText('Solved');
  await expect(phone.text(/^1\d+ \(\+\d+\)$/)).toBeVisible();
  await phone.inspect('puzzle-solved');

  await phone.doubleTap(phone.button('Next'));
  const second = await puzzleInHand(phone, { variant: 'chess', mode: 'rated' });
  expect(second.task.id).not.toBe(first.task.id);
  await playMove(phone, second.task, wrongMove(second));
  await expect(phone.text('That’s not it')).toBeVisible();
  // The refutation is played on the board.
  await expect(moveList(phone).nth(1)).toBeVisible();
  await phone.inspect('puzzle-wrong');
  await phone.button('Try again').tap();
  await phone.button('Hint').tap();
  await expect(phone.text(`Look at the piece on ${second.solution[0]?.slice(0, 2)}.`)).toBeVisible();
  await solve(phone, second);
  await expect(phone.text('Solved. It will come back for another try.')).toBeVisible();
  await expect(phone.text(/^\d+ \(−\d+\)$/)).toBeVisible();

  await phone.page.goBack();
  await expect(phone.text(/^1 of [\d,]+ solved on the first try/)).toBeVisible();
  expect(await phone.call('review.due', {})).toMatchObject({ due: 0, total: 1 });
});

test('a Makruk theme and the daily puzzle', async ({ phone }) => {
  await phone.open('/puzzles');
  await phone.page.getByRole('radio', { name: 'Makruk' }).check();
  await phone.link(/^Beating the count/).tap();
  const counted = await puzzleInHand(phone, { variant: 'makruk', mode: 'rated', topic: 'beating-the-count' });
  await phone.inspect('puzzle-count');
  await solve(phone, counted);
  await expect(phone.text(/Beating the count · Mate in/)).toBeVisible();

  await phone.page.goBack();
  await phone.link(/^Daily puzzle/).tap();
  const daily = await puzzleInHand(phone, { variant: 'makruk', mode: 'daily' });
  await phone.button('Solution').tap();
  await expect(moveList(phone)).toHaveCount(daily.solution.length);
  await phone.page.goBack();
  await expect(phone.link(/^Daily puzzle/)).toContainText('Not this time. Come back tomorrow for a new one.');
});

test('a run outlasts a kill, and ends at a miss', async ({ phone }) => {
  const request = { variant: 'chess', mode: 'run' } as const;
  await phone.open('/puzzles');
  await phone.link(/^Puzzle run/).tap();
  await solve(phone, await puzzleInHand(phone, request));
  await phone.button('Next').tap();
  const second = await puzzleInHand(phone, request);

  await phone.restart();
  await expect(phone.page.getByRole('heading', { name: 'Run: puzzle 2' })).toBeVisible();
  expect((await puzzleInHand(phone, request)).task.id).toBe(second.task.id);
  await playMove(phone, second.task, wrongMove(second));
  await expect(phone.text('New best run: 1 solved')).toBeVisible();
  await phone.inspect('puzzle-run-over');
  await phone.button('New run').tap();
  await expect(phone.page.getByRole('heading', { name: 'Run: puzzle 1' })).toBeVisible();
  await phone.open('/puzzles');
  await expect(phone.link(/^Puzzle run/)).toContainText('Your best run: 1.');
});

test('missed puzzles mark their theme as weak, and come back in the queue of mistakes', async ({ phone }) => {
  const request = { variant: 'chess', mode: 'rated', topic: 'fork' } as const;
  await phone.open('/puzzles/chess/rated?topic=fork');
  const missed = await puzzleInHand(phone, request);
  // A backup brings a miss from long ago, which is therefore due, and one of a puzzle that this version lacks.
  const attempt = {
    puzzle: missed.task.id,
    variant: 'chess',
    rating: 1000,
    is_solved: 0,
    tried_at: 1,
    streak: 0,
    due_at: 2,
  };
  await restoreLines(
    phone,
    { type: 'attempt', ...attempt },
    { type: 'attempt', ...attempt, puzzle: 'c-later', due_at: 1 },
  );
  for (let round = 0; round < 4; round++) {
    const { id } = await phone.call('puzzles.next', request);
    await phone.call('puzzles.answer', { id, mode: 'rated', moves: [], help: 'hint' });
    const easy = await phone.call('puzzles.next', { ...request, topic: 'mate-in-1' });
    await phone.call('puzzles.answer', { id: easy.id, mode: 'rated', moves: solutionOf(easy) });
  }
  await phone.open('/puzzles');
  await expect(phone.link(/^Fork/)).toContainText('Weak');
  await expect(phone.link(/^Mate in 1/)).toContainText('Strong');
  await phone.link(/^Fork/).scrollIntoViewIfNeeded();
  await phone.inspect('puzzle-themes');

  await phone.link('2 mistakes to retry').tap();
  await phone.text(/^Find the winning move/).waitFor();
  await solve(phone, missed);
  await phone.button('Next').tap();
  await expect(phone.text('1 of 1 on the first try')).toBeVisible();
});
