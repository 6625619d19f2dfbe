<!-- @component A game of chess or Makruk being played. It knows nothing of where the game runs. -->
<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import { untrack, type Snippet } from 'svelte';
  import Board from '../board/Board.svelte';
  import { edgeOf } from '../board/geometry';
  import { piecesFromFen } from '../board/placement';
  import type { Arrow, Mark } from '../board/types';
  import type { Declaration, GameClock, GameView, PerSide, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import Banner from '../kit/Banner.svelte';
  import BoardScreen from '../kit/BoardScreen.svelte';
  import Button from '../kit/Button.svelte';
  import ConfirmBar from '../kit/ConfirmBar.svelte';
  import ConfirmSheet from '../kit/ConfirmSheet.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import { MoveChooser } from './chooser.svelte';
  import { commentOn } from './commentary';
  import { earlierView } from './earlier';
  import GameMenu from './GameMenu.svelte';
  import GameStatus from './GameStatus.svelte';
  import { checkMarks, moveMarks } from './marks';
  import MoveEntry from './MoveEntry.svelte';
  import MoveList from './MoveList.svelte';
  import PlayerBar, { type Player } from './PlayerBar.svelte';
  import PromotionPicker from './PromotionPicker.svelte';
  import { moveLabel, opposite, resultReason, resultTitle } from './words';

  interface Props {
    title: string;
    game: GameView;
    /** The side that this device plays. With none, it plays both. */
    mine: Side | null;
    players: PerSide<Player>;
    clock: GameClock | null;
    /** The move stays a preview until this settles, by when `game` should hold it. */
    onmove: (uci: string) => Promise<unknown>;
    ondeclare: (side: Side, declaration: Declaration) => void;
    onback?: () => void;
    marks?: Mark[];
    arrows?: Arrow[];
    /** Shown in place of the line under the board while the game goes on. */
    banner?: Snippet;
    /** Shown in place of the usual result. With it the game is over, whatever the board says. */
    result?: Snippet;
    /** A button beside the result. */
    resultAction?: Snippet;
    /** Captioned icon buttons beside Menu. */
    buttons?: Snippet;
    tools?: Snippet;
    menu?: Snippet<[close: () => void]>;
  }

  const {
    title,
    game,
    mine,
    players,
    clock,
    onmove,
    ondeclare,
    onback,
    marks = [],
    arrows = [],
    ...parts
  }: Props = $props();

  const chooser = new MoveChooser({
    get game() {
      return game;
    },
    get mine() {
      return mine;
    },
    send: (uci) => onmove(uci),
  });

  let flipped = $state(false);
  let typing = $state(false);
  let typingProblem = $state<string>();
  let menuOpen = $state(false);
  /** A declaration that ends the game, waiting for a second thought. */
  let asked = $state<{ side: Side; declaration: 'resign' | 'accept-count' }>();
  /** The earlier entry being looked at, or -1 for the start. */
  let browsing = $state<number>();

  const latest = $derived(game.history.length - 1);
  const near = $derived(flipped ? opposite(mine ?? 'white') : (mine ?? 'white'));
  const pending = $derived(chooser.preview ?? chooser.sending);
  const shown = $derived(browsing === undefined ? game : earlierView(game, browsing));
  const isOver = $derived(Boolean(game.outcome ?? parts.result));
  const boardMarks = $derived.by(() => {
    // The board tints the picked square by itself.
    if (pending) return moveMarks(pending.uci, 'preview').filter(({ square }) => square !== chooser.selected);
    const lastMove = game.history
      .filter((entry, index) => entry.played && index <= (browsing ?? latest))
      .pop();
    const present = browsing === undefined ? [...moveMarks(chooser.premove, 'premove'), ...marks] : [];
    return [...moveMarks(lastMove?.played?.uci, 'last'), ...checkMarks(shown.check), ...present];
  });

  let previous = untrack(() => game);
  $effect.pre(() => {
    const [before, now] = [previous, game];
    previous = now;
    untrack(() => {
      commentOn(before, now);
      if (now.fen !== before.fen) typingProblem = undefined;
      if (now.history.length !== before.history.length) browsing = undefined;
      const moved = now.fen.split(' ', 2).join() !== before.fen.split(' ', 2).join();
      if (moved || now.outcome) chooser.positionChanged(now.history.length > before.history.length);
    });
  });

  // An ending comes before whatever the player was in the middle of, and none of that returns after an undo.
  $effect.pre(() => {
    if (isOver) browsing = asked = typingProblem = undefined;
  });
  $effect.pre(() => {
    if (asked && !game.declarations[asked.side].includes(asked.declaration)) asked = undefined;
  });

  /** Shows a move as a hint does: as a preview where moves are confirmed, and otherwise not at all. */
  export function suggest(uci: string): void {
    browsing = undefined;
    if (chooser.confirms || game.variant === 'makruk') chooser.show(uci);
  }

  function cancel(): void {
    chooser.cancel();
    chooser.selected = undefined;
  }

  function browse(index: number): void {
    // A move that waits for the coach's word keeps the board.
    if (chooser.sending) return;
    cancel();
    browsing = index < latest ? Math.max(index, -1) : undefined;
  }

  function declare(side: Side, declaration: Declaration): void {
    if (declaration === 'resign' || declaration === 'accept-count') asked = { side, declaration };
    else ondeclare(side, declaration);
  }

  function onkeydown({ key, target }: KeyboardEvent): void {
    if ((target as Element).closest('input, select, dialog')) return;
    if (key === 'ArrowLeft') browse((browsing ?? latest) - 1);
    if (key === 'ArrowRight') browse((browsing ?? latest) + 1);
  }
</script>

<svelte:window {onkeydown} />

{#snippet backToGame()}<Button onclick={() => browse(latest)}>{t('game.backToGame')}</Button>{/snippet}

<BoardScreen {title} {onback} tools={parts.tools} aboveHeight={84} belowHeight={96}>
  {#snippet above()}
    {#if typing && !isOver}
      <MoveEntry
        {game}
        onproblem={(message) => (typingProblem = message)}
        targets={chooser.targets}
        onchoose={(move) => chooser.choose(move, 'tap')}
      />
    {:else}
      <MoveList history={game.history} current={browsing ?? latest} onchoose={browse} />
    {/if}
    <PlayerBar game={shown} {clock} side={opposite(near)} player={players[opposite(near)]} />
  {/snippet}

  {#snippet board()}
    <Board
      pieces={piecesFromFen((pending ?? shown).fen)}
      look={game.variant}
      bottom={edgeOf(near)}
      marks={boardMarks}
      arrows={browsing === undefined && !chooser.preview ? arrows : []}
      targets={browsing === undefined ? chooser.targets : {}}
      showTargets={chooser.myTurn && !pending}
      bind:selected={chooser.selected}
      onpress={() => {
        chooser.cancel();
        browsing = undefined;
      }}
      onmove={(from, to, gesture) => chooser.choose(from + to, gesture)}
    />
  {/snippet}

  {#snippet below()}
    <PlayerBar game={shown} {clock} side={near} player={players[near]} />
    {#if parts.result}
      {@render parts.result()}
    {:else if game.outcome}
      <Banner tone="accent" title={resultTitle(game.outcome, mine)} text={resultReason(game.outcome)}>
        {@render (browsing === undefined ? parts.resultAction : backToGame)?.()}
      </Banner>
    {:else if browsing !== undefined}
      <Banner text={t('game.browsing')}>{@render backToGame()}</Banner>
    {:else if chooser.preview?.mateOnlyDraws}
      <Banner tone="warning" text={t('game.mateOnlyDraws')}>
        <Button variant="primary" onclick={() => ondeclare(game.turn, 'stop-count')}>
          {t('game.declare.stop-count')}
        </Button>
      </Banner>
    {:else if typing && typingProblem}
      <Banner tone="warning" text={typingProblem} />
    {:else if parts.banner}
      {@render parts.banner()}
    {:else}
      <GameStatus {game} {mine} ondeclare={declare} />
    {/if}
  {/snippet}

  {#snippet actions()}
    {#if chooser.preview}
      <ConfirmBar
        label={chooser.preview.mateOnlyDraws
          ? t('game.confirmDraw')
          : t('game.confirm', { move: moveLabel(chooser.preview) })}
        danger={chooser.preview.mateOnlyDraws}
        onconfirm={() => chooser.confirm()}
        oncancel={cancel}
      />
    {:else}
      <IconButton captioned icon={Menu} label={t('game.menu')} onclick={() => (menuOpen = true)} />
      {@render parts.buttons?.()}
    {/if}
  {/snippet}
</BoardScreen>

{#if chooser.promotions[0]}
  {const squares = $derived(chooser.promotions[0].uci.slice(0, 4))}
  <PromotionPicker
    side={game.turn}
    onchoose={(letter) => chooser.choose(squares + letter, 'tap')}
    onclose={cancel}
  />
{/if}

{#if menuOpen}
  <GameMenu
    {game}
    {mine}
    {typing}
    extra={parts.menu}
    ondeclare={declare}
    onflip={() => (flipped = !flipped)}
    ontype={() => (typing = !typing)}
    onclose={() => (menuOpen = false)}
  />
{:else if asked}
  {const { side, declaration } = $derived(asked)}
  <ConfirmSheet
    title={t(`game.ask.${declaration}`)}
    text={t(`game.ask.${declaration}.text`, { winner: t(`side.${opposite(side)}`) })}
    action={t(`game.declare.${declaration}`)}
    danger={declaration === 'resign'}
    onconfirm={() => ondeclare(side, declaration)}
    onclose={() => (asked = undefined)}
  />
{/if}
