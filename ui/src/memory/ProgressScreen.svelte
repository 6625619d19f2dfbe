<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import type { MemoryLevel, MemoryProgress, MemoryStreak } from '../core/generated';
  import { formatNumber, t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import { variants } from '../core/usual';
  import { followToday } from '../kit/calendar.svelte';
  import EmptyState from '../kit/EmptyState.svelte';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import Screen from '../kit/Screen.svelte';
  import Section from '../kit/Section.svelte';
  import LevelTabs from './LevelTabs.svelte';
  import LevelTrend from './LevelTrend.svelte';
  import Misses from './Misses.svelte';
  import Records from './Records.svelte';
  import StartLevel from './StartLevel.svelte';
  import Streak from './Streak.svelte';
  import SuggestionRow from './SuggestionRow.svelte';

  const asked: { level?: string } = $props();
  let chosen = $derived(asked.level);
  let progress = $state.raw<MemoryProgress>();

  async function load(): Promise<void> {
    progress = await call('memory.progress', {});
  }

  followToday(load);

  function choose(level: MemoryLevel): void {
    chosen = level;
    router.amend(`/memory/progress?level=${level}`);
  }

  /** The level asked for, or else the one played last. */
  function shownLevel({ levels }: MemoryProgress): MemoryProgress['levels'][number] {
    const playedAt = ({ latest }: (typeof levels)[number]): number => latest.at(-1)?.finishedAt ?? 0;
    const last = levels.reduce((a, b) => (playedAt(b) > playedAt(a) ? b : a));
    return levels.find(({ level }) => level === chosen) ?? last;
  }

  function streakDetail({ current, longest, playedToday }: MemoryStreak): string {
    if (current > 0 && !playedToday) return t('memory.streak.keep');
    return t('memory.streak.longest', { count: longest });
  }
</script>

{#await Promise.all([call('memory.rules', {}), load()]) then [rules]}
  {#if progress}
    {const { level, best, latest } = $derived(shownLevel(progress))}
    <Screen title={t('memory.progress')}>
      {#if progress.rounds === 0}
        <EmptyState icon={ChartLine} title={t('memory.noRounds')} text={t('memory.progress.empty')}>
          <StartLevel {rules} {level} />
        </EmptyState>
      {:else}
        <div class="card list">
          <Streak streak={progress.streak} />
          <p class="muted">
            <span>{streakDetail(progress.streak)}</span>
            <span>
              {t('memory.rounds', { count: progress.rounds, rounds: formatNumber(progress.rounds) })}
            </span>
          </p>
          <SuggestionRow suggestion={progress.suggestion} variant={progress.variant} />
        </div>
        <div class="stack">
          <LevelTabs {rules} {level} onchange={choose} />
          {#if latest.length > 0}
            <LevelTrend {best} {latest} />
          {:else}
            <EmptyState icon={ChartLine} title={t('memory.level.empty')}>
              <StartLevel {rules} {level} />
            </EmptyState>
          {/if}
        </div>
        {#each variants() as variant (variant)}
          <Records
            {variant}
            records={progress.records.filter((round) => round.variant === variant)}
            highest={progress.climbs.find((climb) => climb.variant === variant)?.highest}
          />
        {/each}

        {#each progress.misses as misses (misses.variant)}
          <Section title={t(`memory.misses.${misses.variant}`)}><Misses {misses} /></Section>
        {/each}
      {/if}
    </Screen>
  {/if}
{:catch error}
  <FailedScreen {error} />
{/await}

<style>
  .list {
    padding: var(--space-1);
  }
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 var(--space-3);
    margin: 0 var(--space-3) var(--space-1);
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
</style>
