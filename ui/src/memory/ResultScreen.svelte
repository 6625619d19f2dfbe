<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Info from '@lucide/svelte/icons/info';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { MemoryResult, MemoryRound } from '../core/generated';
  import { formatNumber, t } from '../core/i18n';
  import { announce, attempt, toast } from '../core/notices.svelte';
  import { copyText } from '../core/platform';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Screen from '../kit/Screen.svelte';
  import Comparison from './Comparison.svelte';
  import Figures from './Figures.svelte';
  import { startRound } from './start';
  import NextButton from './NextButton.svelte';
  import SuggestionRow from './SuggestionRow.svelte';
  import { dayText, percentText, roundName, timeText } from './words';

  const NEXT = { dealt: 'memory.next', position: 'memory.again', daily: 'memory.done' } as const;

  const { id }: { id: string } = $props();

  async function load(): Promise<MemoryResult> {
    const result = await call('memory.result', { id: Number(id) });
    announce(`${percentText(result.round.accuracy)}. ${t(`memory.band.${result.band}`)}`);
    return result;
  }

  /** It gives no square away, so it spoils nothing for a friend who has yet to play. */
  async function share(round: MemoryRound): Promise<void> {
    const text = t('memory.share.text', {
      date: dayText(round.day),
      correct: round.correct,
      total: round.setting.pieces,
      accuracy: percentText(round.accuracy),
      view: timeText(round.viewMs),
      solve: timeText(round.solveMs),
    });
    await copyText(text);
    toast(t('app.copied'));
  }

  function goOn({ source, variant, setting, target }: MemoryRound): void {
    if (source === 'daily') return router.back();
    const request =
      source === 'dealt'
        ? { source, variant, setting }
        : { source, variant, fen: target, seconds: setting.seconds };
    void startRound(request, { replace: true });
  }
</script>

{#await load() then result}
  {const { round, standing, suggestion } = $derived(result)}
  <Screen title={roundName(round)}>
    {#snippet tools()}<span class="muted date">{dayText(round.day)}</span>{/snippet}
    <div class="stack">
      <div class="verdict">
        <strong class={['figures', result.band]}>{percentText(round.accuracy)}</strong>
        <h2>{t(`memory.band.${result.band}`)}</h2>
      </div>
      <Comparison {result} />
      <div class="card list">
        <Figures {round} />
        {#if result.extra > 0}<ListRow icon={Info} title={t('memory.extra', { count: result.extra })} />{/if}
        {#if standing.kind === 'ranked'}
          <ListRow
            icon={Trophy}
            title={t('memory.rank', {
              rank: formatNumber(standing.rank),
              total: formatNumber(standing.total),
            })}
            href="#/memory/leaderboard?level={standing.level}&round={round.id}"
          >
            {#snippet trailing()}
              {#if result.personalBest}<span class="badge">{t('memory.best')}</span>{/if}
            {/snippet}
          </ListRow>
        {:else}
          <p class="muted">{t(`memory.standing.${standing.kind}`)}</p>
        {/if}
        {#if round.source === 'daily'}
          <ListRow
            icon={Copy}
            title={t('memory.share')}
            detail={t('memory.share.detail')}
            onclick={() => attempt(share(round))}
          />
        {/if}
        {#if suggestion}<SuggestionRow {suggestion} variant={round.variant} replace />{/if}
      </div>
    </div>
    {#snippet footer()}
      <NextButton variant="primary" onclick={() => goOn(round)}>{t(NEXT[round.source])}</NextButton>
    {/snippet}
  </Screen>
{:catch error}
  <FailedScreen {error} />
{/await}

<style>
  .date {
    padding-inline-end: var(--space-3);
  }
  .verdict {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }
  strong {
    flex: none;
    font-size: var(--text-xxl);
    letter-spacing: -0.03em;
  }
  .perfect,
  .excellent {
    color: var(--accent);
  }
  h2 {
    font-size: var(--text-m);
    font-weight: 550;
  }
  .list {
    padding: var(--space-1);
  }
  p {
    padding: 0 var(--space-3) var(--space-2);
    text-align: center;
  }
</style>
