// What the benchmarks of the screens and of the web app share.
import type { Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Phone } from '../../tests/support/phone';

export const SLOWDOWN = 4;

export type Point = { x: number; y: number };
export type Probed = typeof window & { samples: number[] };

export function report(what: string, samples: number[]): void {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.floor((sorted.length - 1) * share)].toFixed(1);
  console.log(
    `${what}: median ${at(0.5)} ms, p95 ${at(0.95)} ms, p99 ${at(0.99)} ms, most ${at(1)} ms (${samples.length} samples)`,
  );
}

export async function slowDown(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return devtools;
}

export async function centre(phone: Phone, square: string): Promise<Point> {
  const box = await phone.square(square).boundingBox();
  if (!box) throw new Error(`${square} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** From navigation until the frame that holds a link to a new game has been drawn. */
export async function timeOpening(page: Page, url: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(url, { waitUntil: 'commit' });
  await sleep(1500);
  return (await page.waitForFunction(() => (window as Probed).samples?.[0])).jsonValue();
}

/** Call it once, before `timeOpening`. */
export async function watchForHome(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const look = (): void => {
      if (!document.querySelector('a[href*="/new"]')) requestAnimationFrame(look);
      else setTimeout(() => ((window as Probed).samples = [performance.now()]));
    };
    requestAnimationFrame(look);
  });
}
