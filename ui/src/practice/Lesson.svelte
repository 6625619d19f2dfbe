<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { onMount } from 'svelte';
  import Board from '../board/Board.svelte';
  import { squaresOf, targetsOf } from '../board/geometry';
  import { withSquareNames } from '../board/names';
  import { piecesFromFen } from '../board/placement';
  import { signal } from '../core/feedback';
  import type { GameView, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { call } from '../core/transport';
  import { checkMarks, moveMarks } from '../game/marks';
  import ResultCard from '../game/ResultCard.svelte';
  import Banner from '../kit/Banner.svelte';
  import BoardScreen from '../kit/BoardScreen.svelte';
  import Button from '../kit/Button.svelte';
  import { lessonsOf, type LessonKey } from './lessons';

  interface Props {
    variant: Variant;
    isSecond: boolean;
    index: number;
    /** It is the only one of its course that has not been done. */
    isLastUndone: boolean;
    ondone: () => void;
    onprevious: () => void;
    onnext: () => void;
    /** Leaves the course for what follows it. */
    onfinish: () => void;
  }

  const { variant, isSecond, index, isLastUndone, ondone, onprevious, onnext, onfinish }: Props = $props();

  const lessons = $derived(lessonsOf(variant, isSecond));
  const lesson = $derived(lessons[index] ?? lessons[0]);
  const key = $derived(`${variant}.${lesson.name}` as LessonKey);
  let game = $state.raw<GameView>();
  let missed = $state(false);
  let celebrates = $state(false);
  const isLast = $derived(index + 1 === lessons.length || celebrates);
  const played = $derived(game?.history[0]?.played?.uci);

  async function show(moves: string[]): Promise<void> {
    game = await attempt(call('games.try', { variant, fen: lesson.fen, moves }));
  }

  async function answer(squares: string): Promise<void> {
    const move = lesson.answers.find((uci) => uci.startsWith(squares));
    missed = !move;
    signal(move ? (isLastUndone ? 'win' : 'right') : 'refused');
    if (!move) return;
    const isStored = await attempt(
      call('practice.completeLesson', { variant, name: lesson.name }).then(() => true),
    );
    await show([move]);
    if (!isStored) return;
    celebrates = isLastUndone;
    ondone();
  }

  onMount(() => void show([]));
</script>

{#snippet finished()}
  <ResultCard
    medal={{ icon: GraduationCap, tone: 'gold' }}
    title={t('course.finished')}
    text={t(isSecond ? 'course.finished.second' : 'course.finished.first')}
    isFresh
    onclose={() => (celebrates = false)}
  />
{/snippet}

<BoardScreen
  card={celebrates ? finished : undefined}
  title={t(`course.${key}`)}
  aboveHeight={116}
  belowHeight={64}
>
  {#snippet tools()}
    <span class="badge">{t('practice.progress', { done: index + 1, total: lessons.length })}</span>
  {/snippet}

  {#snippet above()}<p>{withSquareNames(t(`course.${key}.text`), variant)}</p>{/snippet}

  {#snippet board()}
    <Board
      pieces={piecesFromFen(game?.fen ?? lesson.fen)}
      look={variant}
      targets={game && !played ? targetsOf(game.legal.map((move) => move.uci)) : {}}
      marks={[...moveMarks(played, 'last'), ...checkMarks(game?.check)]}
      arrows={missed ? [squaresOf(lesson.answers[0])] : []}
      onmove={(from, to) => answer(from + to)}
    />
  {/snippet}

  {#snippet below()}
    <div>
      {#if played}
        <Banner tone="accent" title={t('course.right')} />
      {:else if missed}
        <Banner tone="warning" text={t('course.wrong')} />
      {:else}
        <Banner title={withSquareNames(t(`course.${key}.task`), variant)} />
      {/if}
    </div>
  {/snippet}

  {#snippet actions()}
    <Button data-repeats disabled={index === 0} onclick={onprevious}>{t('course.previous')}</Button>
    <Button
      variant={played ? 'primary' : 'secondary'}
      data-repeats={isLast || played ? undefined : true}
      onclick={isLast ? onfinish : onnext}
    >
      {t(
        isLast ? (isSecond ? 'puzzles.solve' : 'course.firstGame') : played ? 'practice.next' : 'course.skip',
      )}
    </Button>
  {/snippet}
</BoardScreen>

<style>
  p {
    margin: auto 0;
    padding: 0 var(--space-4) var(--space-2);
  }
  /* A short screen hides the top of this panel. */
  :global(.short) p {
    margin-bottom: 0;
  }
  div {
    padding-top: var(--space-2);
  }
  .badge {
    margin-inline-end: var(--space-1);
  }
</style>
