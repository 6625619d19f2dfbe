// Short messages: toasts for everyone, and announcements for screen readers.
import { messageOf } from './transport';

interface Toast {
  text: string;
  tone?: 'plain' | 'error';
  action?: { label: string; run: () => void };
}

const SHORT_MS = 3000;
const LONG_MS = 7000;
/** A screen reader speaks what is added, so a few old lines stay to let it finish. */
const ANNOUNCEMENTS_KEPT = 4;

export const notices = $state({
  toast: undefined as Toast | undefined,
  announcements: [] as { id: number; text: string }[],
});

let timer: ReturnType<typeof setTimeout> | undefined;
let announced = 0;

export function toast(text: string, options: Omit<Toast, 'text'> = {}): void {
  notices.toast = { text, ...options };
  clearTimeout(timer);
  timer = setTimeout(dismissToast, options.action || options.tone === 'error' ? LONG_MS : SHORT_MS);
}

export function dismissToast(): void {
  notices.toast = undefined;
}

export function announce(text: string): void {
  // Deferred, so that an effect which announces does not come to depend on the list.
  queueMicrotask(() => {
    notices.announcements = [
      ...notices.announcements.slice(1 - ANNOUNCEMENTS_KEPT),
      { id: announced++, text },
    ];
  });
}

/** Waits for some work. If it fails, the player is told why and the result is `undefined`. */
export async function attempt<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    toast(messageOf(error), { tone: 'error' });
    return undefined;
  }
}
