<!-- @component Two other people's game. Nothing on it can be moved, and the engine comes only with its end. -->
<script lang="ts">
  import type { GameView, OnlineWatched, Side } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { router } from '../../core/router.svelte';
  import GameTable from '../../game/GameTable.svelte';
  import type { Player } from '../../game/PlayerBar.svelte';
  import Banner from '../../kit/Banner.svelte';
  import Reconnecting from '../Reconnecting.svelte';
  import { troubleNote } from '../trouble';
  import { changeText, openGameText, ratingText } from '../words';

  const { about, board, actions }: OnlineWatched = $props();

  const { ending } = $derived(board);
  const game = $derived<GameView>({
    ...board.game,
    legal: [],
    premoves: [],
    declarations: { white: [], black: [] },
    outcome: ending?.type === 'rated' ? ending.outcome : null,
  });

  function playerOf(side: Side): Player {
    const [{ nickname }, rating] = about.players[side === 'white' ? 0 : 1];
    return { name: nickname, detail: ratingText(rating) + changeText(ending, about.terms, side) };
  }

  const players = $derived({ white: playerOf('white'), black: playerOf('black') });
  const analyse = (): void =>
    router.go(`/analysis?${new URLSearchParams({ variant: about.variant, actions: actions.join(' ') })}`);
</script>

{#snippet interrupted()}<Reconnecting />{/snippet}

{#snippet calledOff()}
  {#if ending && ending.type !== 'rated'}
    <Banner tone="accent" title={t('online.calledOff')} text={t(`online.calledOff.${ending.type}`)} />
  {/if}
{/snippet}

<GameTable
  isWatched
  title={openGameText(about)}
  {game}
  mine={null}
  {players}
  names={{ white: players.white.name, black: players.black.name }}
  boardName="watch/{about.id}"
  clock={board.clock}
  onreview={game.outcome ? analyse : undefined}
  banner={troubleNote() ? interrupted : undefined}
  result={ending && ending.type !== 'rated' ? calledOff : undefined}
  onmove={() => Promise.resolve()}
  ondeclare={() => undefined}
/>
