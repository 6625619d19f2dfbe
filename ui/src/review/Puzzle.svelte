<!-- @component One mistake to put right, on the same table as a game. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Cpu from '@lucide/svelte/icons/cpu';
  import Eye from '@lucide/svelte/icons/eye';
  import { squaresOf } from '../board/geometry';
  import { signal } from '../core/feedback';
  import type { GameView, LegalMove, ReviewMarking, ReviewPuzzle } from '../core/generated';
  import { t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import GameTable from '../game/GameTable.svelte';
  import { moveLabel, opposite } from '../game/words';
  import Banner from '../kit/Banner.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import { attempt } from '../kit/notices.svelte';
  import { positionAddress } from './addresses';
  import { waitText } from './words';

  interface Props {
    id: number;
    puzzle: ReviewPuzzle;
    title: string;
    onnext: (solvedAtOnce: boolean) => void;
  }

  const { id, puzzle, title, onnext }: Props = $props();

  let last = $state.raw<{ move?: LegalMove; marking: ReviewMarking }>();
  let missed = false;

  const { view, played } = $derived(puzzle);
  const side = $derived(view.turn);
  const best = $derived(last?.marking.best);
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
    };
    return { ...open, fen, turn: opposite(side), check: null, legal: [], history: [entry] };
  });
  const arrows = $derived([
    ...(last?.marking.solved ? [] : [{ ...squaresOf(played.uci), colour: 'var(--mark-bad)' }]),
    ...(best && best.uci !== last?.move?.uci ? [{ ...squaresOf(best.uci), colour: 'var(--mark-good)' }] : []),
  ]);
  const message = $derived.by(() => {
    if (!last) return t(`review.puzzle.ask.${side}`, { move: moveLabel(played) });
    if (!best) return t('review.puzzle.wrong', { move: last.move ? moveLabel(last.move) : '' });
    const verdict = !last.move ? 'shown' : last.move.uci === best.uci ? 'best' : 'good';
    return t(`review.puzzle.${verdict}`, { move: moveLabel(best), when: waitText(last.marking.dueAt) });
  });

  async function answer(uci: string | null): Promise<void> {
    const marking = await attempt(call('review.answer', { id, played: uci }));
    if (!marking) return;
    last = { marking, move: view.legal.find((move) => move.uci === uci) };
    missed ||= !marking.solved;
    if (uci && !marking.solved) signal('refused');
  }

  function player(of: 'white' | 'black'): { name: string } {
    return { name: of === side ? t('library.you') : t(`side.${of}`) };
  }
</script>

<GameTable
  {title}
  {game}
  {arrows}
  mine={side}
  clock={null}
  players={{ white: player('white'), black: player('black') }}
  onmove={answer}
  ondeclare={() => undefined}
>
  {#snippet banner()}
    <Banner tone={last?.marking.solved ? 'accent' : last ? 'warning' : 'plain'} text={message} />
  {/snippet}
  {#snippet buttons()}
    {#if best}
      <IconButton
        captioned
        icon={Cpu}
        label={t('review.analyse')}
        onclick={() => router.go(positionAddress('analysis', view.variant, view.fen))}
      />
      <IconButton captioned icon={ArrowRight} label={t('review.next')} onclick={() => onnext(!missed)} />
    {:else}
      <IconButton captioned icon={Eye} label={t('review.puzzle.show')} onclick={() => answer(null)} />
    {/if}
  {/snippet}
</GameTable>
