<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';
  import type { MemoryLeaderboard, MemoryLevel, MemoryRules } from '../core/generated';
  import { formatNumber, t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import { followToday } from '../kit/calendar.svelte';
  import EmptyState from '../kit/EmptyState.svelte';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Screen from '../kit/Screen.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import LevelTabs from './LevelTabs.svelte';
  import Ranking from './Ranking.svelte';
  import StartLevel from './StartLevel.svelte';

  const asked: { level?: string; page?: string; round?: string; period?: string } = $props();

  const PERIODS = ['today', 'week', undefined] as const;

  let period = $state(untrack(() => PERIODS.find((name) => name === asked.period)));
  let board = $state.raw<MemoryLeaderboard>();
  let requests = 0;

  const numberOf = (text: string | undefined): number | undefined => Number(text) || undefined;

  async function load(): Promise<MemoryRules> {
    const rules = await call('memory.rules', {});
    const level = rules.levels.find(([name]) => name === asked.level)?.[0] ?? 'easy';
    board = await call('memory.leaderboard', {
      level,
      page: numberOf(asked.page),
      round: numberOf(asked.round),
      period,
    });
    return rules;
  }

  async function show(level: MemoryLevel, page?: number): Promise<void> {
    const request = ++requests;
    const reply = await attempt(
      call('memory.leaderboard', { level, page, period, round: numberOf(asked.round) }),
    );
    if (!reply || request !== requests) return;
    board = reply;
    router.amend(
      `/memory/leaderboard?level=${level}&page=${reply.page}&round=${asked.round ?? ''}&period=${period ?? ''}`,
    );
  }

  followToday(async () => board && period && show(board.level));
</script>

{#snippet pager()}
  {#if board}
    {const { level, page, pages } = $derived(board)}
    <nav aria-label={t('memory.pages')}>
      <IconButton
        icon={ChevronsLeft}
        label={t('memory.page.first')}
        disabled={page === 1}
        onclick={() => show(level, 1)}
      />
      <IconButton
        icon={ChevronLeft}
        label={t('memory.page.previous')}
        disabled={page === 1}
        onclick={() => show(level, page - 1)}
      />
      <span class="muted figures" aria-live="polite">
        {t('memory.page', { page: formatNumber(page), pages: formatNumber(pages) })}
      </span>
      <IconButton
        icon={ChevronRight}
        label={t('memory.page.next')}
        disabled={page === pages}
        onclick={() => show(level, page + 1)}
      />
      <IconButton
        icon={ChevronsRight}
        label={t('memory.page.last')}
        disabled={page === pages}
        onclick={() => show(level, pages)}
      />
    </nav>
  {/if}
{/snippet}

{#await load() then rules}
  {#if board}
    <Screen title={t('memory.leaderboard')} footer={board.pages > 1 ? pager : undefined}>
      <div class="stack">
        <LevelTabs {rules} level={board.level} onchange={(level) => show(level)} />
        <Segmented
          label={t('memory.period')}
          hideLabel
          options={PERIODS.map((value) => ({ value, label: t(`memory.period.${value ?? 'all'}`) }))}
          bind:value={period}
          onchange={() => board && show(board.level)}
        />
        {#if board.rounds.length > 0}
          {#key board}<Ranking {board} />{/key}
        {:else}
          <EmptyState
            icon={Trophy}
            title={t(period ? `memory.period.${period}.empty` : 'memory.level.empty')}
            text={t('memory.leaderboard.empty')}
          >
            <StartLevel {rules} level={board.level} />
          </EmptyState>
        {/if}
      </div>
    </Screen>
  {/if}
{:catch error}
  <FailedScreen {error} />
{/await}

<style>
  nav {
    display: flex;
    align-items: center;
    margin: calc(-1 * var(--space-2)) 0;
  }
  span {
    flex: 1;
    text-align: center;
  }
</style>
