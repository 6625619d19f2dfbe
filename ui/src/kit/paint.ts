/** A hidden page paints nothing, and must not hold work up for longer than this. */
const LONGEST_WAIT_MS = 100;

/** Settles once what has changed so far is on the screen. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    // A message, as Chromium holds timers back after a touch.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    requestAnimationFrame(() => port2.postMessage(null));
  });
}
