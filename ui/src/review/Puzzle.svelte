<!-- @component One mistake to put right, on the same table as a game. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Cpu from '@lucide/svelte/icons/cpu';
  import Eye from '@lucide/svelte/icons/eye';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { untrack } from 'svelte';
  import { squaresOf } from '../board/geometry';
  import { signal } from '../core/feedback';
  import type { GameView, ReviewPuzzle } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import { positionAddress } from '../game/addresses';
  import GameTable from '../game/GameTable.svelte';
  import { adviceLabel, moveLabel, opposite } from '../game/words';
  import Banner from '../kit/Banner.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import type { Attempt } from './sitting.svelte';
  import { waitText } from './words';

  interface Props {
    id: number;
    puzzle: ReviewPuzzle;
    title: string;
    progress: Attempt;
    onnext: () => void;
  }

  const { id, puzzle, title, onnext, ...props }: Props = $props();

  const progress = untrack(() => props.progress);
  const { played } = $derived(puzzle);
  const { last, uncounted } = $derived(progress);
  const view = $derived(uncounted ?? puzzle.view);
  const side = $derived(view.turn);
  const best = $derived(last?.marking.best);
  const mayStopCount = $derived(!best && view.declarations[side].includes('stop-count'));
  const game = $derived.by((): GameView => {
    const open = { ...view, declarations: { white: [], black: [] }, premoves: [] };
    const solution = last?.marking.solved && last.move;
    if (!solution) return best ? { ...open, legal: [] } : open;
    const { fen } = solution;
    const entry = {
      side,
      number: Number(view.fen.split(' ').pop()),
      played: solution,
      declaration: null,
      fen,
      check: null,
      taken: null,
      count: view.count,
      lead: view.lead,
    };
    return { ...open, fen, turn: opposite(side), check: null, legal: [], history: [...view.history, entry] };
  });
  const arrows = $derived([
    ...(last?.marking.solved ? [] : [{ ...squaresOf(played.uci), colour: 'var(--mark-bad)' }]),
    ...(best && best.uci !== last?.move?.uci ? [{ ...squaresOf(best.uci), colour: 'var(--mark-good)' }] : []),
  ]);
  const message = $derived.by(() => {
    if (!last) return t(`review.puzzle.ask.${side}`, { move: moveLabel(played) });
    if (!best) return t('review.puzzle.wrong', { move: last.move ? moveLabel(last.move) : '' });
    const verdict = !last.move ? 'shown' : last.move.uci === best.uci ? 'best' : 'good';
    return t(`review.puzzle.${verdict}`, { move: adviceLabel(best), when: waitText(last.marking.dueAt) });
  });

  async function answer(uci: string | null): Promise<void> {
    const move = view.legal.find((move) => move.uci === uci);
    const declaration = uncounted && 'stop-count';
    const marking = await attempt(call('review.answer', { id, played: uci, declaration }));
    if (!marking) return;
    progress.last = { marking, move };
    if (marking.solved) return;
    progress.missed = true;
    progress.uncounted = undefined;
    if (uci) signal('refused');
  }

  async function stopCount(): Promise<void> {
    const { variant, fen } = puzzle.view;
    progress.uncounted = await attempt(call('games.try', { variant, fen, moves: [`${side}:stop-count`] }));
  }

  function player(of: 'white' | 'black'): { name: string } {
    return { name: of === side ? t('library.you') : t(`side.${of}`) };
  }
</script>

{#snippet news()}
  <Banner tone={last?.marking.solved ? 'accent' : last ? 'warning' : 'plain'} text={message} />
{/snippet}

<GameTable
  {title}
  {game}
  {arrows}
  mine={side}
  boardName="puzzle"
  banner={news}
  result={game.outcome ? news : undefined}
  clock={null}
  players={{ white: player('white'), black: player('black') }}
  onmove={answer}
  ondeclare={stopCount}
>
  {#snippet buttons()}
    {#if best}
      <IconButton
        captioned
        icon={Cpu}
        label={t('review.analyse')}
        onclick={() => router.go(positionAddress('analysis', view.variant, puzzle.view.fen))}
      />
      <IconButton captioned icon={ArrowRight} label={t('review.next')} onclick={onnext} />
    {:else}
      {#if mayStopCount}
        <IconButton captioned icon={Hourglass} label={t('game.declare.stop-count')} onclick={stopCount} />
      {/if}
      <IconButton captioned icon={Eye} label={t('review.puzzle.show')} onclick={() => answer(null)} />
    {/if}
  {/snippet}
</GameTable>
