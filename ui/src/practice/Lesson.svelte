<script lang="ts">
  import { onMount } from 'svelte';
  import Board from '../board/Board.svelte';
  import { squaresOf, targetsOf } from '../board/geometry';
  import { piecesFromFen } from '../board/placement';
  import { signal } from '../core/feedback';
  import type { GameView, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { call } from '../core/transport';
  import { checkMarks, moveMarks } from '../game/marks';
  import Banner from '../kit/Banner.svelte';
  import BoardScreen from '../kit/BoardScreen.svelte';
  import Button from '../kit/Button.svelte';
  import { lessonsOf, type LessonKey } from './lessons';

  interface Props {
    variant: Variant;
    isSecond: boolean;
    index: number;
    onprevious: () => void;
    onnext: () => void;
  }

  const { variant, isSecond, index, onprevious, onnext }: Props = $props();

  const lessons = $derived(lessonsOf(variant, isSecond));
  const lesson = $derived(lessons[index] ?? lessons[0]);
  const key = $derived(`${variant}.${lesson.name}` as LessonKey);
  const isLast = $derived(index + 1 === lessons.length);
  let game = $state.raw<GameView>();
  let missed = $state(false);
  const played = $derived(game?.history[0]?.played?.uci);

  async function show(moves: string[]): Promise<void> {
    game = await attempt(call('games.try', { variant, fen: lesson.fen, moves }));
  }

  async function answer(squares: string): Promise<void> {
    const move = lesson.answers.find((uci) => uci.startsWith(squares));
    missed = !move;
    signal(move ? 'end' : 'refused');
    if (!move) return;
    await attempt(call('practice.completeLesson', { variant, name: lesson.name }));
    await show([move]);
  }

  onMount(() => void show([]));
</script>

<BoardScreen title={t(`course.${key}`)} aboveHeight={116} belowHeight={64}>
  {#snippet tools()}
    <span class="badge">{t('practice.progress', { done: index + 1, total: lessons.length })}</span>
  {/snippet}

  {#snippet above()}<p>{t(`course.${key}.text`)}</p>{/snippet}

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
        <Banner title={t(`course.${key}.task`)} />
      {/if}
    </div>
  {/snippet}

  {#snippet actions()}
    <Button data-repeats disabled={index === 0} onclick={onprevious}>{t('course.previous')}</Button>
    <Button
      variant={played ? 'primary' : 'secondary'}
      data-repeats={isLast || played ? undefined : true}
      onclick={onnext}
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
  div {
    padding-top: var(--space-2);
  }
  .badge {
    margin-inline-end: var(--space-1);
  }
</style>
