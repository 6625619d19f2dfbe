<!-- @component Counts down from what the core last said. Only the core ends a game on time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { signal } from '../core/feedback';
  import type { GameClock, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import { announce } from '../core/notices.svelte';
  import { stopwatch } from '../kit/stopwatch.svelte';
  import { clockText, untilClockChanges } from './words';

  interface Props {
    clock: GameClock;
    side: Side;
    /** Whether someone at this device should hear that it runs low. */
    warns: boolean;
  }

  const { clock, side, warns }: Props = $props();

  const LOW_MS = 20_000;
  /** An increment takes the clock back and forth over the mark, which must not warn at every move. */
  const SAFE_AGAIN_MS = 30_000;
  // Not by `running`, as the count must start again with each new reading of the clock.
  const watch = stopwatch(
    () => clock.running === side,
    (elapsed) => untilClockChanges(clock.left[side] - elapsed),
  );
  const running = $derived(clock.running === side);
  const left = $derived(Math.max(0, clock.left[side] - watch.elapsed));

  let hasWarned = false;
  $effect(() => {
    if (left >= SAFE_AGAIN_MS) hasWarned = false;
    if (left >= LOW_MS || !running || !warns || hasWarned) return;
    hasWarned = true;
    untrack(() => signal('low-time'));
    announce(t('game.said.lowTime'));
  });
</script>

<span class={['figures', { running, low: left < LOW_MS }]} role="timer" aria-label={t(`game.clock.${side}`)}>
  {clockText(left)}
</span>

<style>
  span {
    flex: none;
    min-width: 4.2em;
    padding: 3px var(--space-2);
    border-radius: var(--radius-s);
    background: var(--sunken);
    color: var(--muted);
    font-size: var(--text-l);
    font-weight: 650;
    text-align: center;
  }
  .running {
    background: var(--accent);
    color: var(--on-accent);
  }
  .running.low {
    background: var(--danger);
  }
</style>
