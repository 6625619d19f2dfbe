<!-- @component What waits today: the game to continue, the two dailies, mistakes that are due, and the streak. -->
<script lang="ts" module>
  import type { GameSummary, MemoryOverview, Variant } from '../core/generated';
  import { attempt } from '../core/notices.svelte';
  import { call } from '../core/transport';
  import { lastGame } from '../core/usual';

  /** A part that could not be read is left out, and the rest still shows. */
  export interface Agenda {
    variant: Variant;
    game?: GameSummary;
    games?: number;
    /** Null until it has been tried. */
    puzzle?: boolean | null;
    memory?: MemoryOverview;
    due?: number;
  }

  export async function findAgenda(): Promise<Agenda> {
    const variant = lastGame();
    const [inProgress, games, puzzle, memory, queue] = await Promise.all([
      attempt(call('games.inProgress', {})),
      attempt(call('games.countInProgress', {})),
      attempt(call('puzzles.daily', { variant })),
      attempt(call('memory.overview', {})),
      attempt(call('review.due', {})),
    ]);
    return { variant, game: inProgress?.[0], games, puzzle, memory, due: queue?.due };
  }
</script>

<script lang="ts">
  import Brain from '@lucide/svelte/icons/brain';
  import Flame from '@lucide/svelte/icons/flame';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Target from '@lucide/svelte/icons/target';
  import { counted, t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import { startRound } from '../memory/start';
  import InProgress from './InProgress.svelte';
  import Task from './Task.svelte';

  const { variant, game, games = 1, puzzle, memory, due = 0 }: Agenda = $props();

  function openDailyPosition(): void {
    if (memory?.daily) router.go(`/memory/result/${memory.daily.id}`);
    // The trainer's own screen tells a newcomer that there is one try, and warns that starting ends another round.
    else if (!memory?.streak.longest || (memory.unfinished ?? 'daily') !== 'daily') router.go('/memory');
    else void startRound({ source: 'daily' });
  }
</script>

<section aria-label={t('home.today')}>
  <div class="heading">
    <h2>{t('home.today')}</h2>
    {#if memory?.streak.current}
      <p class={{ lit: memory.streak.playedToday }}>
        <Flame size={16} />{t('home.streak', { count: memory.streak.current })}
      </p>
    {/if}
  </div>
  <div class="card">
    {#if game}<InProgress {game} total={games} />{/if}
    <div class="tasks">
      <Task
        icon={Puzzle}
        label={t('puzzles.daily')}
        isDone={typeof puzzle === 'boolean'}
        onclick={() => router.go(`/puzzles/${variant}/daily`)}
      />
      <Task
        icon={Brain}
        label={t('home.dailyMemory')}
        isDone={Boolean(memory?.daily)}
        onclick={openDailyPosition}
      />
      {#if due > 0}
        <Task icon={Target} label={t('library.due', counted(due))} onclick={() => router.go('/mistakes')} />
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 var(--space-2);
    color: var(--muted);
  }
  h2,
  p {
    font-size: var(--text-s);
    font-weight: 650;
    line-height: 1.25;
  }
  p {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .lit {
    color: var(--warning);
  }
  .lit :global(svg) {
    fill: var(--gold);
  }
  .card {
    padding: var(--space-1);
  }
  .tasks {
    display: flex;
    flex-wrap: wrap;
  }
</style>
