// Keeps a screen that speaks of today up with the calendar.
import { attempt } from '../core/notices.svelte';

const MINUTE_MS = 60_000;

const today = (): string => new Date().toDateString();

/** Calls `reload` at midnight, and when the app returns to the screen. Call it while a component is set up. */
export function followToday(reload: () => Promise<unknown>): void {
  $effect(() => {
    let date = today();
    let timer: ReturnType<typeof setTimeout>;

    // One long timer would miss a change of the clock or the zone, so the date is read on every full minute.
    function watch(): void {
      const before = date;
      date = today();
      if (date !== before) refresh();
      timer = setTimeout(watch, MINUTE_MS - (Date.now() % MINUTE_MS));
    }

    function refresh(): void {
      if (!document.hidden) void attempt(reload());
    }

    watch();
    document.addEventListener('visibilitychange', refresh);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', refresh);
    };
  });
}
