import type { RoomsRoom } from '../../core/generated';
import { t } from '../../core/i18n';
import { stopwatch } from '../../kit/stopwatch.svelte';
import { occupantName } from '../words';

const SECOND_MS = 1000;
const MINUTE_MS = 60_000;
const HOUR_MS = 3_600_000;
/** The time is rounded up to this, as a screen reader speaks every change. */
const STEP_MS = 10_000;

function timeText(milliseconds: number): string {
  if (milliseconds > HOUR_MS) return t('online.hours', { hours: Math.ceil(milliseconds / HOUR_MS) });
  if (milliseconds > 2 * MINUTE_MS)
    return t('play.clock.minutes', { minutes: Math.ceil(milliseconds / MINUTE_MS) });
  return t('play.clock.seconds', {
    seconds: (Math.max(1, Math.ceil(milliseconds / STEP_MS)) * STEP_MS) / SECOND_MS,
  });
}

/** News of a player who has lost their connection, with their time to return. Call it while a component is set up. */
export function watchAbsence(room: () => RoomsRoom): { readonly text: string | undefined } {
  const absent = $derived(room().seats.find(({ graceMs, left }) => graceMs !== null && !left));
  const graceMs = $derived(absent?.graceMs ?? 0);
  const watch = stopwatch(() => graceMs > 0, SECOND_MS);

  return {
    get text() {
      if (!absent || room().phase !== 'playing') return undefined;
      return t('online.absent', {
        name: occupantName(absent.occupant),
        time: timeText(graceMs - watch.elapsed),
      });
    },
  };
}
