<!-- @component The whole-game review: its progress, and then the graph, accuracy and turning points. -->
<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import type { GameSummary, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { adviceLabel } from '../game/words';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import Button from '../kit/Button.svelte';
  import Progress from '../kit/Progress.svelte';
  import { playerName } from '../library/words';
  import type { Explorer } from './explorer.svelte';
  import Graph from './Graph.svelte';
  import type { Reviewer } from './reviewer.svelte';
  import { COLOURS, lineText, SIGNS } from './words';

  const { summary, explorer, reviewer }: { summary: GameSummary; explorer: Explorer; reviewer: Reviewer } =
    $props();

  const SIDES = ['white', 'black'] as const;
  const report = $derived(reviewer.report);
  const erring = $derived(
    SIDES.filter(
      (side) => (summary.side ?? side) === side && report?.turningPoints.some((point) => point.side === side),
    ),
  );

  async function retry(side: Side): Promise<void> {
    const added = await attempt(call('review.retry', { game: summary.id, side }));
    if (added !== undefined) router.go(`/mistakes?game=${summary.id}&side=${side}`);
  }
</script>

<div class="report">
  {#if report}
    <Graph {report} ply={explorer.ply} onchoose={(ply) => explorer.go(explorer.mainLine[ply])} />
    <div class="sides">
      {#each SIDES as side (side)}
        {const percent = $derived(report.accuracy[side])}
        <p>
          <i class={side}></i>
          <span class="one-line muted">{playerName(summary, side)}</span>
          <strong class="figures">{percent === null ? '–' : t('review.accuracy', { percent })}</strong>
        </p>
      {/each}
    </div>
    {#if erring.length > 0}
      <div class="row">
        {#each erring as side (side)}
          <Button icon={summary.side ? Target : undefined} onclick={() => retry(side)}>
            {t(summary.side ? 'review.retry' : `review.retry.${side}`)}
          </Button>
        {/each}
      </div>
    {/if}
    <div role="group" aria-label={t('review.turningPoints')}>
      {#each report.turningPoints as { ply, fen, side, played, better, judgement } (ply)}
        <button
          type="button"
          aria-current={ply === explorer.ply}
          onclick={() => explorer.go(explorer.mainLine[ply])}
        >
          <i class={side}></i>
          <strong style:color={COLOURS[judgement]}>{lineText(fen, [played])}{SIGNS[judgement]}</strong>
          <span>{t(`review.${judgement}`, { move: better[0] ? adviceLabel(better[0]) : '' })}</span>
        </button>
      {:else}
        <p class="muted">{t('review.noTurningPoints')}</p>
      {/each}
    </div>
  {:else if reviewer.percent !== undefined}
    <div class="waiting">
      <Progress
        label={t('review.progress', { percent: reviewer.percent })}
        percent={reviewer.percent}
        oncancel={() => reviewer.cancel()}
      />
    </div>
  {:else}
    <div class="waiting stack">
      <p class="muted">{t('review.about')}</p>
      <Button variant="primary" onclick={() => reviewer.start()}>{t('review.run')}</Button>
    </div>
  {/if}
</div>

<style>
  .report {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
  }
  .waiting {
    margin-block: auto;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
    line-height: 1.2;
  }
  .sides p {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: var(--space-2);
  }
  .sides i {
    grid-row: span 2;
  }
  i {
    flex: none;
    width: 12px;
    height: 12px;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--piece-white);
  }
  i.black {
    background: var(--piece-black);
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--touch);
    padding: 0 var(--space-2);
    border-radius: var(--radius-s);
    font-size: var(--text-s);
    text-align: start;
    outline-offset: -2px;
  }
  button[aria-current='true'] {
    background: var(--sunken);
  }
  button strong {
    flex: none;
    min-width: 5.25rem;
  }
</style>
