<!-- @component A practice position played out, a move at a time, with what each move does. -->
<script lang="ts">
  import Board from '../board/Board.svelte';
  import { edgeOf } from '../board/geometry';
  import { piecesFromFen } from '../board/placement';
  import { signal } from '../core/feedback';
  import type { ExerciseStatus, PracticeSolution } from '../core/generated';
  import { t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import { checkMarks, moveMarks } from '../game/marks';
  import { aimText } from '../game/why';
  import { entryLabel, resultReason } from '../game/words';
  import Banner from '../kit/Banner.svelte';
  import BoardScreen from '../kit/BoardScreen.svelte';
  import Button from '../kit/Button.svelte';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import { startExercise } from './start';
  import { exerciseGoal, exerciseTitle } from './words';

  const { key, from }: { key: string; /** Set if an attempt lies behind this screen. */ from?: string } =
    $props();

  /** How many entries of the history are on the board. */
  let made = $state(0);

  function step(by: number): void {
    made += by;
    signal('move');
  }

  function caption(
    { game, aims }: PracticeSolution,
    exercise: ExerciseStatus,
  ): { title: string; text?: string } {
    const [entry, aim] = [game.history[made - 1], aims[made - 1]];
    if (!entry) return { title: exerciseGoal(exercise), text: t('practice.solution.start') };
    const number = entry.played ? `${t(`side.${entry.side}`)}: ` : '';
    const ending = made === game.history.length && game.outcome && resultReason(game.outcome);
    return {
      title: number + entryLabel(entry),
      text: ending || (aim ? aimText(aim, game.variant) : undefined),
    };
  }
</script>

{#await call('practice.solution', { key }) then solution}
  {const { game, exercise } = $derived(solution)}
  {const entry = $derived(game.history[made - 1])}
  {const count = $derived(entry ? entry.count : game.startCount)}
  {const isLast = $derived(made === game.history.length)}
  {#if exercise}
    <BoardScreen title={exerciseTitle(exercise)} aboveHeight={72} belowHeight={64}>
      {#snippet tools()}
        {#if count}<span class="badge figures">{t('review.count', count)}</span>{/if}
      {/snippet}

      {#snippet above()}<p>{t(`practice.about.${exercise.theme}`)}</p>{/snippet}

      {#snippet board()}
        <Board
          pieces={piecesFromFen(entry?.fen ?? game.startFen)}
          look={game.variant}
          bottom={edgeOf(game.startFen.includes(' b ') ? 'black' : 'white')}
          marks={[...moveMarks(entry?.played?.uci, 'last'), ...checkMarks(entry?.check)]}
        />
      {/snippet}

      {#snippet below()}
        <div><Banner tone={isLast ? 'accent' : 'plain'} {...caption(solution, exercise)} /></div>
      {/snippet}

      {#snippet actions()}
        <Button data-repeats disabled={made === 0} onclick={() => step(-1)}>{t('course.previous')}</Button>
        {#if isLast}
          <Button
            variant="primary"
            onclick={() => (from ? router.back() : startExercise(key, { replace: true }))}
          >
            {t('practice.yourTurn')}
          </Button>
        {:else}
          <Button variant="primary" data-repeats onclick={() => step(1)}>{t('practice.next')}</Button>
        {/if}
      {/snippet}
    </BoardScreen>
  {/if}
{:catch error}
  <FailedScreen {error} />
{/await}

<style>
  p {
    margin: auto 0;
    padding: 0 var(--space-4) var(--space-2);
  }
  div {
    padding-top: var(--space-2);
  }
  .badge {
    margin-inline-end: var(--space-1);
  }
</style>
