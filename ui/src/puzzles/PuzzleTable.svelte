<!-- @component One puzzle, on the same table as a game. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/check';
  import Cpu from '@lucide/svelte/icons/cpu';
  import Eye from '@lucide/svelte/icons/eye';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { onDestroy, untrack } from 'svelte';
  import type { Mark } from '../board/types';
  import type { GameView, PuzzleMode, PuzzleTask, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import { positionAddress } from '../game/addresses';
  import GameTable from '../game/GameTable.svelte';
  import { moveMarks } from '../game/marks';
  import type { Player } from '../game/PlayerBar.svelte';
  import Banner from '../kit/Banner.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Medal from '../kit/Medal.svelte';
  import { Solver } from './solver.svelte';
  import { newsOf, ratingText } from './words';

  interface Props {
    task: PuzzleTask;
    mode: PuzzleMode;
    title: string;
    onnext: (wasMissed: boolean) => void;
  }

  const { task, mode, title, onnext }: Props = $props();

  const solver = untrack(() => new Solver(task, mode));
  const { view, verdict, isOver, mayMove } = $derived(solver);
  const side = $derived(task.view.turn);
  const isWrong = $derived(verdict?.kind === 'wrong');
  const isRunOver = $derived(mode === 'run' && solver.isMissed);
  const game = $derived<GameView>({
    ...view,
    legal: mayMove ? view.legal : [],
    declarations: { white: [], black: [] },
    premoves: [],
  });
  const marks = $derived<Mark[]>([
    ...moveMarks(view.history.length === 0 ? task.last : undefined, 'last'),
    ...(verdict?.kind === 'hint' ? [{ square: verdict.square, kind: 'hint' as const }] : []),
  ]);

  function playerOf(of: Side): Player {
    return of === side ? { name: t('play.you'), detail: ratingText(solver) } : { name: t(`side.${of}`) };
  }

  onDestroy(() => solver.stop());
</script>

{#snippet medal()}<Medal icon={Check} tone="accent" size={34} burst={!solver.isMissed} />{/snippet}

{#snippet news()}<Banner
    {...newsOf(solver)}
    leading={verdict?.kind === 'solved' ? medal : undefined}
  />{/snippet}

<GameTable
  {title}
  {game}
  {marks}
  mine={side}
  boardName="puzzle"
  clock={null}
  players={{ white: playerOf('white'), black: playerOf('black') }}
  banner={news}
  result={isOver || isWrong ? news : undefined}
  onmove={(uci) => solver.move(uci)}
  ondeclare={() => undefined}
>
  {#snippet buttons()}
    {#if isOver}
      <IconButton
        captioned
        icon={Cpu}
        label={t('review.analyse')}
        onclick={() => router.go(positionAddress('analysis', view.variant, task.view.fen))}
      />
    {:else}
      <IconButton
        captioned
        icon={Eye}
        label={t('puzzles.solution')}
        onclick={() => solver.help('solution')}
      />
    {/if}
    {#if isWrong}
      <IconButton captioned icon={RotateCcw} label={t('app.retry')} onclick={() => solver.tryAgain()} />
    {:else if !isOver && mode !== 'run'}
      <IconButton
        captioned
        icon={Lightbulb}
        label={t('play.hint')}
        disabled={!mayMove || verdict?.kind === 'hint'}
        onclick={() => solver.help('hint')}
      />
    {/if}
    {#if isOver || isRunOver || isWrong}
      <IconButton
        captioned
        icon={ArrowRight}
        label={t(isRunOver ? 'puzzles.run.again' : 'review.next')}
        onclick={() => onnext(solver.isMissed)}
      />
    {/if}
  {/snippet}
</GameTable>
