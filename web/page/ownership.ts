// One tab has the player's data at a time.
import { takeNote } from './notes';

const LOCK = 'chatur';
/** The page that this one replaces may hold the lock a moment longer. */
const PATIENCE_MS = 700;

/** Says whether this tab has the data now. `onlost` is called when another takes over. */
export function claim(onlost: () => void): Promise<boolean> {
  const waiting = new AbortController();
  const options = takeNote('takes-over') ? { steal: true } : { signal: waiting.signal };
  // A slow start must not pass for another tab.
  setTimeout(async () => {
    const { held } = await navigator.locks.query().catch(() => ({ held: [] }));
    if (held?.some(({ name }) => name === LOCK)) waiting.abort();
  }, PATIENCE_MS);
  return new Promise((resolve, reject) => {
    let isOwner = false;
    const holdForever = (): Promise<never> => {
      resolve((isOwner = true));
      return new Promise(() => undefined);
    };
    navigator.locks.request(LOCK, options, holdForever).catch((error: unknown) => {
      if (isOwner) onlost();
      else if (waiting.signal.aborted) resolve(false);
      else reject(error);
    });
  });
}
