<!-- @component The board for looking into a game: step through it, try other moves, and review it. -->
<script lang="ts" module>
  type Panel = 'moves' | 'lines' | 'book' | 'report';

  /** Kept from one game to the next. */
  const choices = $state({ engine: true });
</script>

<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ChartSpline from '@lucide/svelte/icons/chart-spline';
  import Cpu from '@lucide/svelte/icons/cpu';
  import EllipsisVertical from '@lucide/svelte/icons/ellipsis-vertical';
  import List from '@lucide/svelte/icons/list';
  import Save from '@lucide/svelte/icons/save';
  import { onDestroy, onMount, untrack } from 'svelte';
  import Board from '../board/Board.svelte';
  import { dragging } from '../board/dragging.svelte';
  import { edgeOf, squaresOf, targetsOf } from '../board/geometry';
  import { piecesFromFen } from '../board/placement';
  import type { Arrow } from '../board/types';
  import { boardOfGame, flip, isFlipped } from '../core/flips';
  import type { MoveText, ReviewGame, ReviewLines } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { on } from '../core/transport';
  import { checkMarks, moveMarks } from '../game/marks';
  import MoveEntry from '../game/MoveEntry.svelte';
  import PromotionPicker from '../game/PromotionPicker.svelte';
  import Steps from '../game/Steps.svelte';
  import { opposite, resultReason } from '../game/words';
  import BoardScreen from '../kit/BoardScreen.svelte';
  import ConfirmSheet from '../kit/ConfirmSheet.svelte';
  import type { Icon } from '../kit/icon';
  import IconButton from '../kit/IconButton.svelte';
  import { OneAtATime } from '../kit/once.svelte';
  import { titleOf } from '../library/words';
  import Book from './Book.svelte';
  import CommentSheet from './CommentSheet.svelte';
  import EvaluationBar from './EvaluationBar.svelte';
  import { Explorer } from './explorer.svelte';
  import Lines from './Lines.svelte';
  import Menu from './Menu.svelte';
  import Moves from './Moves.svelte';
  import { removeVariation, saveTries } from './notes';
  import Report from './Report.svelte';
  import { Reviewer } from './reviewer.svelte';
  import Tags from './Tags.svelte';
  import { isUnsaved, lineFrom } from './tree';
  import { endingText, lineText } from './words';

  const props: { game: ReviewGame; first?: string } = $props();

  const game = untrack(() => props.game);
  const { summary } = game;
  const explorer = new Explorer(game);
  const reviewer = summary && summary.plies > 0 ? new Reviewer(summary.id) : undefined;

  const saving = new OneAtATime();

  let panel = $state<Panel>('moves');
  let sheet = $state<'menu' | 'tags' | 'comment' | 'remove'>();
  let typing = $state(false);
  let heard = $state.raw<ReviewLines>();
  let hidden = $state(false);
  let selected = $state<string>();
  /** The two squares of a pawn's move that waits for its piece. */
  let promoting = $state<string>();

  const boardName = summary ? boardOfGame(summary.id) : 'analysis';
  const own = summary?.side ?? 'white';
  const near = $derived(isFlipped(boardName) ? opposite(own) : own);
  const { current, view, lines, ply } = $derived(explorer);
  const targets = $derived(targetsOf(view?.legal.map((move) => move.uci) ?? []));
  /** The review needs the processor for itself. */
  const reviewing = $derived(reviewer?.percent !== undefined);
  const engineRuns = $derived(choices.engine && !reviewing && !hidden);
  const best = $derived(engineRuns ? lines?.lines[0] : undefined);
  const idle = $derived.by(() => {
    if (view?.outcome) return resultReason(view.outcome);
    if (!choices.engine) return t('review.engineOff');
    return reviewing ? t('review.progress', { percent: reviewer?.percent ?? 0 }) : explorer.refusal;
  });
  const arrows = $derived.by(() => {
    const point = panel === 'report' ? reviewer?.turningPointAt(ply) : undefined;
    if (!point) return arrow(best?.moves[0]);
    return [...arrow(point.played, 'var(--mark-bad)'), ...arrow(point.better[0], 'var(--mark-good)')];
  });

  $effect(() => on('review.lines', (found) => (heard = found)));
  $effect(() => {
    const found = !dragging.isOn && heard;
    if (found) untrack(() => explorer.hear(found));
  });
  $effect(() => on('review.progress', (progress) => void reviewer?.hear(progress)));
  $effect(() => on('reconnected', () => void reviewer?.refresh()));
  $effect(() => void reviewer?.refresh());
  $effect(() => explorer.look(engineRuns));
  onMount(() => {
    if (props.first === 'book' || (props.first === 'report' && reviewer)) show(props.first);
  });
  onDestroy(() => explorer.close());

  function arrow(move: MoveText | undefined, colour?: string): Arrow[] {
    return move ? [{ ...squaresOf(move.uci), colour }] : [];
  }

  function choose(move: string): void {
    const [only, another] = view?.legal.filter(({ uci }) => uci.startsWith(move)) ?? [];
    promoting = another && move;
    if (only && !another) void explorer.try([only.uci]);
  }

  function show(chosen: Panel): void {
    panel = chosen;
    if (chosen === 'report') void reviewer?.start();
  }

  function onkeydown(event: KeyboardEvent): void {
    if ((event.target as Element).closest('input, textarea, select, dialog, [data-square]') || event.altKey)
      return;
    const siblings = current.parent?.replies ?? [];
    const destinations: Record<string, typeof current | undefined> = {
      ArrowLeft: current.parent,
      ArrowRight: current.replies[0],
      ArrowUp: siblings[siblings.indexOf(current) - 1],
      ArrowDown: siblings[siblings.indexOf(current) + 1],
      Home: explorer.root,
      End: lineFrom(current).pop(),
    };
    if (destinations[event.key]) event.preventDefault();
    explorer.go(destinations[event.key]);
  }
</script>

<svelte:window {onkeydown} />
<svelte:document onvisibilitychange={() => (hidden = document.hidden)} />

{#snippet tab(name: Panel, icon: Icon)}
  <div class={['tab', { chosen: panel === name }]}>
    <IconButton
      captioned
      {icon}
      label={t(`review.tab.${name}`)}
      aria-pressed={panel === name}
      onclick={() => show(name)}
    />
  </div>
{/snippet}

<BoardScreen title={summary ? titleOf(summary) : t('review.analysis')} aboveHeight={38} belowHeight={142}>
  {#snippet tools()}
    {#if summary?.mode === 'practice'}<span class="badge">{t('mode.practice')}</span>{/if}
    {#if game.coached}<span class="badge">{t('coach.coached')}</span>{/if}
    {#if explorer.nodes.some(isUnsaved)}
      <IconButton
        icon={Save}
        label={t(summary ? 'review.saveVariations' : 'review.saveAsGame')}
        onclick={() => saving.run(() => saveTries(explorer))}
      />
    {/if}
    <IconButton icon={ArrowUpDown} label={t('board.flip')} onclick={() => flip(boardName)} />
    <IconButton icon={EllipsisVertical} label={t('game.menu')} onclick={() => (sheet = 'menu')} />
  {/snippet}

  {#snippet above()}
    <EvaluationBar
      evaluation={best?.evaluation ?? reviewer?.report?.evaluations[ply]}
      text={idle ?? lineText(current.fen, best?.moves ?? [])}
      count={view?.count ? t('review.count', view.count) : undefined}
    />
  {/snippet}

  {#snippet board()}
    <Board
      pieces={piecesFromFen(current.fen)}
      look={game.variant}
      bottom={edgeOf(near)}
      marks={[...moveMarks(current.played?.uci, 'last'), ...checkMarks(current.check)]}
      {arrows}
      {targets}
      bind:selected
      onmove={(from, to) => choose(from + to)}
    />
  {/snippet}

  {#snippet below()}
    {#if typing}<MoveEntry
        game={{ variant: game.variant, fen: current.fen }}
        {targets}
        onchoose={choose}
      />{/if}
    {#if panel === 'lines'}
      <Lines {explorer} {idle} />
    {:else if panel === 'book'}
      <Book {explorer} side={near} />
    {:else if panel === 'report' && summary && reviewer}
      <Report {summary} {explorer} {reviewer} />
    {:else}
      <Moves {explorer} turningPoints={reviewer?.report?.turningPoints ?? []} ending={endingText(summary)} />
    {/if}
  {/snippet}

  {#snippet actions()}
    {@render tab('moves', List)}
    {@render tab('lines', Cpu)}
    {@render tab('book', BookOpen)}
    {#if reviewer}{@render tab('report', ChartSpline)}{/if}
    <Steps
      hasEarlier={Boolean(current.parent)}
      hasLater={Boolean(explorer.next)}
      onstep={(by) => explorer.go(by < 0 ? current.parent : explorer.next)}
    />
  {/snippet}
</BoardScreen>

{#if promoting && view}
  <PromotionPicker
    side={view.turn}
    onchoose={(letter) => choose(promoting + letter)}
    onclose={() => (promoting = undefined)}
  />
{:else if sheet === 'menu'}
  <Menu
    {explorer}
    bind:engine={choices.engine}
    bind:typing
    onsheet={(other) => (sheet = other)}
    onclose={() => (sheet = undefined)}
  />
{:else if sheet === 'comment'}
  <CommentSheet {explorer} onclose={() => (sheet = undefined)} />
{:else if sheet === 'remove'}
  <ConfirmSheet
    title={t('review.removeVariation')}
    text={t('review.removeVariation.text')}
    action={t('library.delete')}
    danger
    onconfirm={() => attempt(removeVariation(explorer))}
    onclose={() => (sheet = undefined)}
  />
{:else if sheet === 'tags'}
  <Tags tags={game.tags} onclose={() => (sheet = undefined)} />
{/if}

<style>
  .tab {
    display: flex;
    flex: 1 1 0;
    min-width: 0;
    border-radius: var(--radius);
  }
  :global([data-text='large']) .tab {
    flex-basis: auto;
  }
  .chosen {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
