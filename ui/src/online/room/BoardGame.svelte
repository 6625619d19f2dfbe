<!-- @component Chess or Makruk in a room: the table, with ratings and without hints or undo. -->
<script lang="ts">
  import type { GameView, OnlineBoard, OnlineDeed, RoomsRoom, Side } from '../../core/generated';
  import { signed, t } from '../../core/i18n';
  import { router } from '../../core/router.svelte';
  import GameTable from '../../game/GameTable.svelte';
  import type { Player } from '../../game/PlayerBar.svelte';
  import RatingChange from '../../game/RatingChange.svelte';
  import Banner from '../../kit/Banner.svelte';
  import { online } from '../online.svelte';
  import Reconnecting from '../Reconnecting.svelte';
  import { troubleNote } from '../trouble';
  import { changeFor, gameText, occupantName, ratingText } from '../words';
  import { watchAbsence } from './absence.svelte';
  import Leave from './Leave.svelte';
  import Rematch from './Rematch.svelte';
  import { ownSeat } from './seats';
  import Stakes from './Stakes.svelte';
  import TurnLimit from './TurnLimit.svelte';

  const { room, board, libraryId }: { room: RoomsRoom; board: OnlineBoard; libraryId: number | null } =
    $props();

  const absence = watchAbsence(() => room);
  const { side, ending } = $derived(board);
  const stakes = $derived(ending ? null : ownSeat(room)?.stakes);

  /** The server has the last word on what may be declared, and on how the game ended. */
  const game = $derived<GameView>({
    ...board.game,
    declarations: { white: [], black: [], [side]: ending ? [] : board.declarations },
    ...(ending && { legal: [], premoves: [] }),
    ...(ending?.type === 'rated' && { outcome: ending.outcome }),
  });

  function playerOf(colour: Side): Player {
    const seat = room.seats[colour === 'white' ? 0 : 1];
    const occupant = seat?.occupant ?? { type: 'empty' };
    const rating = occupant.type === 'player' && occupant.rating ? ratingText(occupant.rating) : '';
    const change = ending?.type === 'rated' ? ` (${signed(changeFor(ending, colour))})` : '';
    return {
      name: occupantName(occupant),
      detail: rating + change + (seat?.left ? ` · ${t('online.seat.left')}` : ''),
    };
  }

  const act = (deed: OnlineDeed): Promise<void> => online.act(board.id, board.nextSeq, deed);
</script>

{#snippet interrupted()}<Reconnecting />{/snippet}

{#snippet calledOff()}
  {#if ending && ending.type !== 'rated'}
    <Banner tone="accent" title={t('online.calledOff')} text={t(`online.calledOff.${ending.type}`)}>
      <Rematch {room} />
    </Banner>
  {/if}
{/snippet}

{#snippet absent()}<Banner tone="warning" text={absence.text} />{/snippet}

<GameTable
  title={gameText(room.settings)}
  {game}
  mine={side}
  players={{ white: playerOf('white'), black: playerOf('black') }}
  boardName="room/{board.id}"
  clock={board.clock}
  onreview={libraryId === null ? undefined : () => router.go(`/review/${libraryId}?show=report`)}
  banner={troubleNote() ? interrupted : absence.text && !game.drawOffer ? absent : undefined}
  result={ending && ending.type !== 'rated' ? calledOff : undefined}
  onmove={(move) => act({ move })}
  ondeclare={(_, declare) => act({ declare })}
>
  {#snippet resultFigures()}
    {const own = $derived(ownSeat(room)?.occupant)}
    {#if ending?.type === 'rated' && own?.type === 'player' && own.rating}
      <RatingChange rating={ratingText(own.rating)} change={changeFor(ending, side)} />
    {/if}
  {/snippet}

  {#snippet resultAction()}<Rematch {room} />{/snippet}
  {#snippet buttons()}
    <Leave {room} />
  {/snippet}
  {#snippet menu()}
    {#if stakes}<Stakes {stakes} />{/if}
    {#if !ending}<TurnLimit {room} />{/if}
  {/snippet}
</GameTable>
