<!-- @component One level's personal best if it has one, and its latest rounds plotted. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { MemoryRound } from '../core/generated';
  import { t } from '../core/i18n';
  import ListRow from '../kit/ListRow.svelte';
  import Plot, { type Series } from '../kit/Plot.svelte';
  import Figures from './Figures.svelte';
  import { dayText, percentText, timeText } from './words';

  /** The time axis ends on a multiple of this, so that its middle is a round figure too. */
  const AXIS_STEP_MS = 10_000;
  /** A round left running for an hour would flatten all the others, so the axis stops at this many medians. */
  const AXIS_MEDIANS = 4;

  const { best, latest }: { best: MemoryRound | null; latest: MemoryRound[] } = $props();

  const viewing = $derived(latest.map((round) => round.viewMs ?? 0));
  const solving = $derived(latest.map((round) => round.solveMs ?? 0));
  const longest = $derived.by(() => {
    const median = [...solving].sort((a, b) => a - b)[Math.floor((solving.length - 1) / 2)] ?? 0;
    const top = Math.max(1, ...viewing, Math.min(Math.max(...solving), AXIS_MEDIANS * median));
    return Math.ceil(top / AXIS_STEP_MS) * AXIS_STEP_MS;
  });
  const secondsText = (value: number): string => timeText(value, value % 1000 === 0 ? 0 : 1);

  function line(name: string, values: number[], format: (value: number) => string): Series {
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    return { name, values, summary: t('memory.average', { value: format(mean) }) };
  }
</script>

{#if best}
  <div class="card best">
    <ListRow icon={Trophy} title={t('memory.best')} href="#/memory/result/{best.id}">
      {#snippet trailing()}<span class="muted">{dayText(best.day)}</span>{/snippet}
    </ListRow>
    <Figures round={best} />
  </div>
{/if}
<div class="card stack plots">
  <Plot
    series={[
      line(
        t('memory.accuracy'),
        latest.map((round) => round.accuracy),
        percentText,
      ),
    ]}
    top={100}
    format={percentText}
  />
  <Plot
    series={[
      line(t('memory.solveTime'), solving, secondsText),
      line(t('memory.viewTime'), viewing, secondsText),
    ]}
    top={longest}
    format={secondsText}
  />
  <p class="muted">{t('memory.plotted', { count: latest.length })}</p>
</div>

<style>
  .best {
    padding: var(--space-1);
  }
  .plots {
    gap: var(--space-4);
    padding: var(--space-3) var(--space-4);
  }
</style>
