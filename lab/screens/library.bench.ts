import { importGames, manyGames } from '../../tests/support/games';
import { expect, test } from '../../tests/support/phone';

const FRAMES = 120;
const PIXELS_A_FRAME = { drag: 20, fling: 150, scrollbar: 5000 };

test('main-thread CPU time for a frame of scrolling through 10,000 games', async ({ phone }) => {
  await importGames(phone, manyGames(10_000));
  await phone.open('/library');
  await expect(phone.link(/^Player 1 –/)).toBeVisible();
  const devtools = await phone.page.context().newCDPSession(phone.page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const seconds = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;
  };
  for (const [name, pixels] of Object.entries(PIXELS_A_FRAME)) {
    const before = await seconds();
    await phone.page.getByRole('list', { name: 'Games' }).evaluate(
      async (list, { frames, step }) => {
        for (let frame = 0; frame < frames; frame++) {
          list.parentElement?.scrollBy(0, step);
          await new Promise(requestAnimationFrame);
        }
      },
      { frames: FRAMES, step: pixels },
    );
    const milliseconds = (1000 * ((await seconds()) - before)) / FRAMES;
    console.log(`${name}, ${pixels} px a frame: ${milliseconds.toFixed(1)} ms of the 16.7 that a frame has`);
  }
});
