/**
 * The milliseconds since anything that `isRunning` reads last changed, or 0 while it says no.
 * `untilTick` says how long it may then rest. Call it while a component is set up.
 */
export function stopwatch(
  isRunning: () => boolean,
  untilTick: (elapsed: number) => number,
): { readonly elapsed: number } {
  const watch = $state({ elapsed: 0 });
  $effect.pre(() => {
    watch.elapsed = 0;
    if (!isRunning()) return;
    const since = performance.now();
    let timer = setTimeout(tick, untilTick(0));
    function tick(): void {
      watch.elapsed = performance.now() - since;
      timer = setTimeout(tick, untilTick(watch.elapsed));
    }
    return () => clearTimeout(timer);
  });
  return watch;
}
