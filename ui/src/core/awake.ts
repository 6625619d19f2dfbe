// Keeping the screen on while a board is shown: through the plugin on a phone, and by the wake lock in a browser.
import { onPhone, request } from './native';

/** Longer than a long think, yet a phone that is left on a board goes to sleep in the end. */
const AWAKE_MS = 20 * 60_000;

let boards = 0;
let screenIsHeld = false;
let dozing: ReturnType<typeof setTimeout> | undefined;
let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

function holdScreen(wanted: boolean): void {
  // A browser takes its lock back from a hidden page, which must ask again on its return.
  const on = wanted && (onPhone || !document.hidden);
  if (on === screenIsHeld) return;
  screenIsHeld = on;
  if (onPhone) return request('keep_screen_on', { on });
  void wakeLock?.then((lock) => lock?.release());
  // It is refused on a low battery, and the game goes on without it.
  wakeLock = on ? navigator.wakeLock?.request('screen').catch(() => undefined) : undefined;
}

function stayAwake(): void {
  clearTimeout(dozing);
  holdScreen(boards > 0);
  dozing = setTimeout(() => holdScreen(false), AWAKE_MS);
}

/** An attachment that keeps the screen on while its element is shown. */
export function keepScreenOn(): () => void {
  // A listener that is added again is still called once.
  for (const use of ['pointerdown', 'keydown', 'visibilitychange'])
    addEventListener(use, stayAwake, { capture: true, passive: true });
  boards += 1;
  stayAwake();
  return () => {
    boards -= 1;
    stayAwake();
  };
}
