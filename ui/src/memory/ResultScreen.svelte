<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Info from '@lucide/svelte/icons/info';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Share from '@lucide/svelte/icons/share-2';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { MemoryResult, MemoryRound, MemoryStartRequest, MemoryTrainRequest } from '../core/generated';
  import { formatNumber, t } from '../core/i18n';
  import { announce, attempt, toast } from '../core/notices.svelte';
  import { sharePicture } from '../core/pictures';
  import { copyText } from '../core/platform';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import { OneAtATime } from '../kit/once.svelte';
  import Screen from '../kit/Screen.svelte';
  import Comparison from './Comparison.svelte';
  import Figures from './Figures.svelte';
  import { pictureOf } from './picture';
  import { startRound } from './start';
  import NextButton from './NextButton.svelte';
  import SuggestionRow from './SuggestionRow.svelte';
  import Verdict from './Verdict.svelte';
  import { dayText, percentText, roundName, timeText } from './words';

  const { id, fresh }: { id: string; /** Set if the round has just been played. */ fresh?: string } =
    $props();

  const sharing = new OneAtATime();

  async function load(): Promise<MemoryResult> {
    const result = await call('memory.result', { id: Number(id) });
    announce(`${percentText(result.round.accuracy)}. ${t(`memory.band.${result.band}`)}`);
    // Coming back to it is no cause for a second celebration.
    router.amend(`/memory/result/${id}`);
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

  /** The round that the main button starts, with that button's words. */
  function nextRound({ round, climb }: MemoryResult): [string, (MemoryStartRequest | MemoryTrainRequest)?] {
    const { source, drill, variant, setting, target } = round;
    if (source === 'dealt') return [t('memory.next'), { source, variant, setting }];
    if (drill === 'real') return [t('memory.next'), { drill, variant, setting }];
    if (climb)
      return [
        t('memory.climb.next', { pieces: t('memory.pieces', { count: climb.next }) }),
        { drill: 'climb', variant },
      ];
    if (source === 'daily' || drill) return [t('memory.done')];
    return [t('memory.again'), { source, variant, fen: target, seconds: setting.seconds }];
  }
</script>

{#await load() then result}
  {const { round, standing, suggestion } = $derived(result)}
  <Screen title={roundName(round)}>
    {#snippet tools()}
      <span class="muted">{dayText(round.day)}</span>
      <IconButton
        icon={Share}
        label={t('memory.picture')}
        onclick={() => sharing.run(async () => sharePicture(`chatur-memory-${id}.png`, pictureOf(result)))}
      />
    {/snippet}
    <div class="stack">
      <Verdict {result} isFresh={Boolean(fresh)} />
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
          />
        {:else}
          <p class="muted">{t(`memory.standing.${round.drill ? 'training' : standing.kind}`)}</p>
        {/if}
        {#if result.missed.length > 0}
          <ListRow
            icon={RotateCcw}
            title={t('memory.drill.second-try')}
            detail={t('memory.secondTry.detail', { count: result.missed.length })}
            onclick={() =>
              startRound({ drill: 'second-try', id: round.id }, { replace: round.drill === 'second-try' })}
          />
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
      {const [label, request] = $derived(nextRound(result))}
      <NextButton
        variant="primary"
        onclick={() => (request ? startRound(request, { replace: true }) : router.back())}
      >
        {label}
      </NextButton>
    {/snippet}
  </Screen>
{:catch error}
  <FailedScreen {error} />
{/await}

<style>
  .list {
    padding: var(--space-1);
  }
  p {
    padding: 0 var(--space-3) var(--space-2);
    text-align: center;
  }
</style>
