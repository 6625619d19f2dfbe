<!-- @component Chess or Makruk in a room: the table, with ratings and without hints or undo. -->
<script lang="ts">
  import type { GameView, OnlineBoard, OnlineDeed, RoomsRoom, RoomsTerms, Side } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { router } from '../../core/router.svelte';
  import GameTable from '../../game/GameTable.svelte';
  import type { Player } from '../../game/PlayerBar.svelte';
  import RatingChange from '../../game/RatingChange.svelte';
  import Banner from '../../kit/Banner.svelte';
  import Button from '../../kit/Button.svelte';
  import { online } from '../online.svelte';
  import Reconnecting from '../Reconnecting.svelte';
  import { troubleNote } from '../trouble';
  import { changeFor, changeText, gameText, ratedText, occupantName, ratingText } from '../words';
  import { watchAbsence } from './absence.svelte';
  import Leave from './Leave.svelte';
  import Phrases from './Phrases.svelte';
  import Rematch from './Rematch.svelte';
  import { ownSeat } from './seats';
  import Stakes from './Stakes.svelte';
  import TurnLimit from './TurnLimit.svelte';

  interface Props {
    room: RoomsRoom;
    terms: RoomsTerms;
    board: OnlineBoard;
    libraryId: number | null;
  }

  const { room, terms, board, libraryId }: Props = $props();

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
    return {
      name: occupantName(occupant),
      detail: rating + changeText(ending, terms, colour) + (seat?.left ? ` · ${t('online.seat.left')}` : ''),
    };
  }

  const act = (deed: OnlineDeed): Promise<void> => online.act(board.id, board.nextSeq, deed);

  function seekAgain(): void {
    const { minutes, incrementSeconds, rated } = terms;
    if (minutes) void online.seek({ game: game.variant, minutes, incrementSeconds, rated });
  }
</script>

{#snippet newOpponent()}<Button onclick={seekAgain}>{t('online.quick.again')}</Button>{/snippet}

{#snippet interrupted()}<Reconnecting />{/snippet}

{#snippet calledOff()}
  {#if ending && ending.type !== 'rated'}
    <Banner tone="accent" title={t('online.calledOff')} text={t(`online.calledOff.${ending.type}`)}>
      {#if terms.kind === 'quick'}{@render newOpponent()}{:else}<Rematch {room} />{/if}
    </Banner>
  {/if}
{/snippet}

{#snippet absent()}<Banner tone={absence.isCalm ? 'accent' : 'warning'} text={absence.text} />{/snippet}

<GameTable
  title={gameText(room.settings, terms) + (terms.rated ? '' : ` · ${ratedText(false)}`)}
  resultMore={terms.kind === 'quick' ? newOpponent : undefined}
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
    {#if ending?.type === 'rated' && terms.rated && own?.type === 'player' && own.rating}
      <RatingChange rating={ratingText(own.rating)} change={changeFor(ending, side)} />
    {/if}
  {/snippet}

  {#snippet resultAction()}<Rematch {room} />{/snippet}
  {#snippet tools()}<Phrases />{/snippet}
  {#snippet buttons()}
    <Leave {room} />
  {/snippet}
  {#snippet menu()}
    {#if stakes}<Stakes {stakes} />{/if}
    {#if !ending}<TurnLimit {room} />{/if}
  {/snippet}
</GameTable>
