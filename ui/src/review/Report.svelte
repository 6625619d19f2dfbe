<!-- @component The whole-game review: its progress, and then the turning points, accuracy and graph. -->
<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import type { GameSummary, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import { openingAfter } from '../game/why';
  import Button from '../kit/Button.svelte';
  import Progress from '../kit/Progress.svelte';
  import { playerName } from '../library/words';
  import type { Explorer } from './explorer.svelte';
  import Graph from './Graph.svelte';
  import type { Reviewer } from './reviewer.svelte';
  import TurningPoints from './TurningPoints.svelte';
  import { COLOURS, SIGNS } from './words';

  const { summary, explorer, reviewer }: { summary: GameSummary; explorer: Explorer; reviewer: Reviewer } =
    $props();

  const SIDES = ['white', 'black'] as const;
  const JUDGEMENTS = ['blunder', 'mistake', 'inaccuracy'] as const;
  const opening = $derived(openingAfter(explorer.mainLine));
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
    <TurningPoints points={report.turningPoints} {explorer} own={summary.side} />
    <div class="sides">
      {#each SIDES as side (side)}
        {const percent = $derived(report.accuracy[side])}
        <p>
          <i class={side}></i>
          <span class="one-line muted">{playerName(summary, side)}</span>
          <strong class="figures">{percent === null ? '–' : t('review.accuracy', { percent })}</strong>
          <span class="counts figures">
            {#each JUDGEMENTS as judgement (judgement)}
              {const count = $derived(
                report.turningPoints.filter((it) => it.side === side && it.judgement === judgement).length,
              )}
              {#if count > 0}
                <span
                  role="img"
                  aria-label={t(`review.count.${judgement}`, { count })}
                  style:color={COLOURS[judgement]}
                >
                  {count}&#8239;{SIGNS[judgement]}
                </span>
              {/if}
            {/each}
          </span>
        </p>
      {/each}
    </div>
    <Graph {report} ply={explorer.ply} onchoose={(ply) => explorer.go(explorer.mainLine[ply])} />
    {#if erring.length > 0}
      <div class="row">
        {#each erring as side (side)}
          <Button icon={summary.side ? Target : undefined} onclick={() => retry(side)}>
            {t(summary.side ? 'review.retry' : `review.retry.${side}`)}
          </Button>
        {/each}
      </div>
    {/if}
    {#if opening}<p class="muted">{opening.eco} {opening.name}</p>{/if}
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
    gap: 6px;
    padding: 6px var(--space-3);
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
    align-content: start;
    align-items: center;
    column-gap: var(--space-2);
  }
  .sides i {
    grid-row: span 3;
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
  .counts {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    font-size: var(--text-s);
    font-weight: 650;
  }
</style>
