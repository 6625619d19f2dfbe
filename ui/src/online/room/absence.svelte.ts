import type { RoomsRoom } from '../../core/generated';
import { t } from '../../core/i18n';
import { stopwatch } from '../../kit/stopwatch.svelte';
import { online } from '../online.svelte';
import { occupantName, timeLeftText } from '../words';
import { ownSeat } from './seats';

const TICK_MS = 1000;

/**
 * News of a player who has lost their connection or is near the limit on a turn, with the time that they have.
 * Call it while a component is set up.
 */
export function watchAbsence(room: () => RoomsRoom): {
  readonly text: string | undefined;
  readonly isCalm: boolean;
} {
  const absent = $derived(room().seats.find(({ graceMs, left }) => graceMs !== null && !left));
  const [overdueSeat, turnMs] = $derived(online.session?.turnLimit?.overdue ?? []);
  const overdue = $derived(room().seats.find((_, seat) => seat === overdueSeat));
  const awaited = $derived(absent ?? overdue);
  const leftMs = $derived(
    Math.min(awaited?.graceMs ?? Infinity, (awaited === overdue ? turnMs : null) ?? Infinity),
  );
  /** With a clock, only a first move has a limit. */
  const isFirstMove = $derived(Boolean(overdue) && room().settings.time !== 'unlimited');
  const watch = stopwatch(
    () => leftMs < Infinity,
    () => TICK_MS,
  );

  return {
    get isCalm() {
      return isFirstMove && !absent;
    },
    get text() {
      if (!awaited || room().phase !== 'playing') return undefined;
      const limit = isFirstMove ? 'online.firstMove' : 'online.overdue';
      const late = awaited === ownSeat(room()) ? (`${limit}.you` as const) : limit;
      return t(absent ? 'online.absent' : late, {
        name: occupantName(awaited.occupant),
        time: timeLeftText(leftMs - watch.elapsed),
      });
    },
  };
}
