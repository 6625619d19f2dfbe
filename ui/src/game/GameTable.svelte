<!-- @component A game of chess or Makruk being played. It knows nothing of where the game runs. -->
<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Menu from '@lucide/svelte/icons/menu';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Board from '../board/Board.svelte';
  import { edgeOf } from '../board/geometry';
  import { piecesFromFen } from '../board/placement';
  import type { Arrow, Mark } from '../board/types';
  import { flip, isFlipped } from '../core/flips';
  import type { Declaration, GameClock, GameView, LegalMove, PerSide, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import { noteGame } from '../core/usual';
  import Banner from '../kit/Banner.svelte';
  import BoardScreen from '../kit/BoardScreen.svelte';
  import Button from '../kit/Button.svelte';
  import ConfirmBar from '../kit/ConfirmBar.svelte';
  import ConfirmSheet from '../kit/ConfirmSheet.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import { MoveChooser } from './chooser.svelte';
  import { commentOn } from './commentary';
  import { earlierView } from './earlier';
  import { Ending } from './ending.svelte';
  import FarSeat from './FarSeat.svelte';
  import GameMenu from './GameMenu.svelte';
  import GameResult from './GameResult.svelte';
  import GameStatus from './GameStatus.svelte';
  import { checkMarks, moveMarks } from './marks';
  import MoveEntry from './MoveEntry.svelte';
  import MoveList from './MoveList.svelte';
  import PlayerBar, { type Player } from './PlayerBar.svelte';
  import PromotionPicker from './PromotionPicker.svelte';
  import Steps from './Steps.svelte';
  import { moveLabel, opposite, resultTitle, turnText, type Names } from './words';

  interface Props {
    title: string;
    game: GameView;
    /** The side that this device plays. With none, it plays both. */
    mine: Side | null;
    players: PerSide<Player>;
    names?: Names;
    /** Under this name a flipped board stays flipped. */
    boardName: string;
    /** Two people sit on opposite sides of the device. */
    faceToFace?: boolean;
    /** Neither side is at this device. */
    isWatched?: boolean;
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
    /** For the result's card: what the game did to a rating or a score, the main button, and what else to do. */
    resultFigures?: Snippet;
    resultAction?: Snippet;
    resultMore?: Snippet;
    /** Opens the finished game's review. */
    onreview?: () => void;
    /** Takes the pieces' place, and no move can be made. */
    cover?: Snippet;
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
    names,
    boardName,
    faceToFace = false,
    isWatched = false,
    clock,
    onmove,
    ondeclare,
    onback,
    onreview,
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

  const ending = new Ending();
  const isWide = new MediaQuery('(min-aspect-ratio: 6/5)');

  let typing = $state(false);
  let typingProblem = $state<string>();
  let menuOpen = $state(false);
  /** A declaration that ends the game, waiting for a second thought. */
  let asked = $state<{ side: Side; declaration: 'resign' | 'accept-count' }>();
  /** The earlier entry being looked at, or -1 for the start. */
  let browsing = $state<number>();

  const latest = $derived(game.history.length - 1);
  const near = $derived(isFlipped(boardName) ? opposite(mine ?? 'white') : (mine ?? 'white'));
  const far = $derived(opposite(near));
  const pending = $derived(chooser.preview ?? chooser.sending);
  const shown = $derived(browsing === undefined ? game : earlierView(game, browsing));
  const isOver = $derived(Boolean(game.outcome ?? parts.result));
  const showsCard = $derived(Boolean(game.outcome) && !parts.result && ending.card !== 'aside');
  /** Beside the board, the panel is as near to one person as to the other. */
  const hasFarSeat = $derived(faceToFace && !isWide.current);
  const confirmsAfar = $derived(hasFarSeat && !typing && game.turn === far);
  const targets = $derived(browsing === undefined && !parts.cover ? chooser.targets : {});
  const fen = $derived((pending ?? shown).fen);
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
      commentOn(before, now, mine);
      if (now.outcome && !before.outcome) ending.begin();
      if (now.fen !== before.fen) typingProblem = undefined;
      // A player must see a new move at once. A watcher may go on looking back.
      if (now.history.length !== before.history.length && !isWatched) browsing = undefined;
      const moved = now.fen.split(' ', 2).join() !== before.fen.split(' ', 2).join();
      if (moved || now.outcome) chooser.positionChanged(now.history.length > before.history.length);
    });
  });

  // An ending comes before whatever the player was in the middle of, and none of that returns after an undo.
  $effect.pre(() => {
    if (isOver) browsing = asked = typingProblem = undefined;
  });
  $effect.pre(() => {
    if (showsCard) browsing = undefined;
  });
  $effect.pre(() => {
    if (asked && !game.declarations[asked.side].includes(asked.declaration)) asked = undefined;
  });

  $effect(() => {
    if (parts.cover) untrack(cancel);
  });

  onMount(() => {
    if (!isWatched) noteGame(game.variant);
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
    if (chooser.sending || parts.cover) return;
    cancel();
    ending.moveAside();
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

{#snippet playerBar(side: Side)}
  <PlayerBar
    game={shown}
    {clock}
    {side}
    player={players[side]}
    isHere={!isWatched && (mine ?? side) === side}
    facesAway={faceToFace && side === far}
  />
{/snippet}

{#snippet confirmBar(move: LegalMove)}
  <ConfirmBar
    label={move.mateOnlyDraws ? t('game.confirmDraw') : t('game.confirm', { move: moveLabel(move) })}
    danger={move.mateOnlyDraws}
    onconfirm={() => chooser.confirm()}
    oncancel={cancel}
  />
{/snippet}

{#snippet gameResult()}
  {#if game.outcome}
    <GameResult
      {ending}
      {mine}
      {names}
      {onreview}
      outcome={game.outcome}
      figures={parts.resultFigures}
      action={browsing === undefined ? parts.resultAction : backToGame}
      more={parts.resultMore}
    />
  {/if}
{/snippet}

<BoardScreen
  {title}
  {onback}
  tools={parts.tools}
  card={showsCard ? gameResult : undefined}
  aboveHeight={40}
  belowHeight={96}
>
  {#snippet strip()}
    {#if typing && !isOver}
      <MoveEntry
        {game}
        onproblem={(message) => (typingProblem = message)}
        targets={chooser.targets}
        onchoose={(move) => parts.cover || chooser.choose(move, 'tap')}
      />
    {:else if hasFarSeat}
      <FarSeat>
        {#if chooser.preview && confirmsAfar}
          {@render confirmBar(chooser.preview)}
        {:else}
          {game.outcome ? resultTitle(game.outcome, far) : turnText(game, far, names)}
        {/if}
      </FarSeat>
    {:else}
      <MoveList history={game.history} current={browsing ?? latest} onchoose={browse} />
    {/if}
  {/snippet}

  {#snippet above()}{@render playerBar(far)}{/snippet}

  {#snippet board()}
    <Board
      pieces={parts.cover ? [] : piecesFromFen(fen)}
      look={game.variant}
      bottom={edgeOf(near)}
      facingAway={faceToFace ? far : undefined}
      marks={parts.cover ? [] : boardMarks}
      arrows={browsing === undefined && !chooser.preview && !parts.cover ? arrows : []}
      {targets}
      showTargets={chooser.myTurn && !pending}
      bind:selected={chooser.selected}
      onpress={() => {
        chooser.cancel();
        browsing = undefined;
      }}
      ontap={() => ending.followTap()}
      onmove={(from, to, gesture) => chooser.choose(from + to, gesture)}
    />
    {@render parts.cover?.()}
  {/snippet}

  {#snippet below()}
    {@render playerBar(near)}
    {#if parts.result}
      {@render parts.result()}
    {:else if game.outcome}
      {#if !showsCard}{@render gameResult()}{/if}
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
      <GameStatus {game} {mine} {names} ondeclare={declare} />
    {/if}
  {/snippet}

  {#snippet actions()}
    {#if chooser.preview && !confirmsAfar}
      {@render confirmBar(chooser.preview)}
    {:else}
      <IconButton captioned icon={Menu} label={t('game.menu')} onclick={() => (menuOpen = true)} />
      {#if showsCard}
        <IconButton captioned icon={Grid} label={t('board.label')} onclick={() => ending.moveAside()} />
      {:else if isOver && onreview}
        <IconButton captioned icon={ChartLine} label={t('play.review')} onclick={onreview} />
      {/if}
      {@render parts.buttons?.()}
      <Steps
        hasEarlier={(browsing ?? latest) >= 0 && !parts.cover}
        hasLater={browsing !== undefined}
        onstep={(by) => browse((browsing ?? latest) + by)}
      />
    {/if}
  {/snippet}
</BoardScreen>

{#if chooser.promotions[0]}
  {const squares = $derived(chooser.promotions[0].uci.slice(0, 4))}
  <PromotionPicker
    side={game.turn}
    facesAway={faceToFace && game.turn === far}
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
    onflip={() => flip(boardName)}
    ontype={isWatched ? undefined : () => (typing = !typing)}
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
