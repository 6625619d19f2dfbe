// The screens that Chatur is designed for, with what their notches and home bars take.
import type { CDPSession, Page } from '@playwright/test';

export interface ScreenSize {
  width: number;
  height: number;
  insets: { top: number; right: number; bottom: number; left: number };
}

const NONE = { top: 0, right: 0, bottom: 0, left: 0 };
export const SMALL: ScreenSize = { width: 360, height: 640, insets: NONE };
export const NOTCHED: ScreenSize = { width: 390, height: 844, insets: { ...NONE, top: 59, bottom: 34 } };
export const SCREENS: ScreenSize[] = [
  SMALL,
  NOTCHED,
  { ...NOTCHED, width: 393, height: 852 },
  { width: 844, height: 390, insets: { top: 0, right: 59, bottom: 21, left: 59 } },
  { width: 1024, height: 768, insets: { ...NONE, top: 24, bottom: 20 } },
];

/** The override lasts only as long as its session. */
const sessions = new WeakMap<Page, CDPSession>();

export async function useScreen(page: Page, { width, height, insets }: ScreenSize) {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  await page.setViewportSize({ width, height });
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
}

/** The controls, labels and messages around a board that a panel's edge or a safe area cuts above or below. */
export function cutOffParts(page: Page, { height, insets }: ScreenSize) {
  const findCut = async ({ top, bottom }: { top: number; bottom: number }) => {
    // A table measures its room, and settles in the frame after.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const parts = document.querySelectorAll(
      'main:has(> .board) :is(button, a, input, .label, .banner, [role=timer])',
    );
    const isCut = (part: Element) => {
      const box = part.getBoundingClientRect();
      const panel = part.closest('main > div')?.getBoundingClientRect() ?? box;
      const overhang = Math.max(
        Math.max(top, panel.top) - box.top,
        box.bottom - Math.min(bottom, panel.bottom),
      );
      return box.height > 0 && overhang > 1;
    };
    // A long game's moves, and the review's lists, scroll by design.
    const isReview = /^#\/(review|analysis)/.test(location.hash);
    const wanted = [...parts].filter((part) => !part.closest(isReview ? '.below' : '.strip > [role=group]'));
    return wanted.filter(isCut).map((part) => part.ariaLabel ?? part.textContent.trim());
  };
  return page.evaluate(findCut, { top: insets.top, bottom: height - insets.bottom });
}

/** Text that an edge hides, or that runs out of its button. What a finger can scroll to is not hidden. */
export function cutOffText(page: Page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    const isCut = (line: DOMRect, holder: Element) => {
      // A line's box is taller than its letters.
      const slack = line.height / 4;
      const free = { x: false, y: false };
      for (let part: Element | null = holder; part; part = part.parentElement) {
        const [style, box] = [getComputedStyle(part), part.getBoundingClientRect()];
        const holds = part.matches('button, .button') || style.contain === 'strict';
        free.x ||= style.overflowX === 'auto' && !part.matches('main, dialog');
        free.y ||= style.overflowY === 'auto';
        const outX = line.left < box.left - 1 || line.right > box.right + 1;
        const outY = line.top < box.top - slack || line.bottom > box.bottom + slack;
        if (!free.x && outX && (holds || style.overflowX !== 'visible')) return true;
        if (!free.y && outY && (holds || style.overflowY !== 'visible')) return true;
      }
      return false;
    };
    const [texts, cut] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), [] as string[]];
    while (texts.nextNode()) {
      const [text, range] = [texts.currentNode, document.createRange()];
      const holder = text.parentElement;
      if (!holder || !text.textContent?.trim() || holder.closest('.visually-hidden, svg')) continue;
      range.selectNodeContents(text);
      const lines = [...range.getClientRects()].filter((line) => line.width > 8);
      if (lines.some((line) => isCut(line, holder))) cut.push(text.textContent.trim().slice(0, 40));
    }
    return cut;
  });
}
