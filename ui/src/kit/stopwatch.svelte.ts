/**
 * The milliseconds since anything that `isRunning` reads last changed, or 0 while it says no.
 * Call it while a component is set up.
 */
export function stopwatch(isRunning: () => boolean, tickMs: number): { readonly elapsed: number } {
  const watch = $state({ elapsed: 0 });
  $effect.pre(() => {
    watch.elapsed = 0;
    if (!isRunning()) return;
    const since = performance.now();
    const timer = setInterval(() => (watch.elapsed = performance.now() - since), tickMs);
    return () => clearInterval(timer);
  });
  return watch;
}
