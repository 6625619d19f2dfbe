<!-- @component Card chess in a room: one seat's table, and the channel to its partner. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import CardsTable from '../../cards/CardsTable.svelte';
  import { PARTNERS, SEATS, teamOf } from '../../cards/seats';
  import TableMenu from '../../cards/TableMenu.svelte';
  import { moveText, seatName, type Note } from '../../cards/words';
  import type { CardsAction, OnlineCards, RoomsRoom } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { toast } from '../../core/notices.svelte';
  import { router } from '../../core/router.svelte';
  import Button from '../../kit/Button.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import { online } from '../online.svelte';
  import { tell } from '../requests';
  import { troubleNote } from '../trouble';
  import { watchAbsence } from './absence.svelte';
  import Leave from './Leave.svelte';
  import Phrases from './Phrases.svelte';
  import Rematch from './Rematch.svelte';

  const { room, cards, libraryId }: { room: RoomsRoom; cards: OnlineCards; libraryId: number | null } =
    $props();

  const absence = watchAbsence(() => room);
  let wantsToSuggest = $state(false);

  const { view, suggestion, suggested } = $derived(cards);
  const seat = $derived(view.seat ?? 'yellow');
  const partner = $derived(PARTNERS[seat]);
  const suggesting = $derived(wantsToSuggest && !view.outcome);
  const hasCompany = $derived(
    room.seats.filter(({ occupant, left }) => occupant.type === 'player' && !left).length > 1,
  );
  const names = $derived(
    Object.fromEntries(
      room.seats.map(({ occupant, left }, index) => [
        SEATS[index],
        occupant.type === 'player' && !left ? occupant.nickname : t('mode.computer'),
      ]),
    ),
  );
  const note = $derived.by((): Note | undefined => {
    const trouble = view.outcome ? undefined : troubleNote();
    if (trouble) return { ...trouble, tone: 'warning' };
    if (suggesting)
      return {
        title: t('online.suggest.title', { seat: seatName(partner) }),
        text: t('cards.suggest.text'),
        tone: 'accent',
      };
    return undefined;
  });
  const aside = $derived.by(() => {
    if (suggestion)
      return t('online.suggest.received', {
        seat: seatName(partner),
        move: moveText(suggestion.move, suggestion.role),
      });
    return (
      absence.text ??
      (suggested ? t('online.suggest.sent', { move: moveText(suggested.move, suggested.role) }) : undefined)
    );
  });

  const hasOffered = $derived(view.drawOffer !== null && teamOf(view.drawOffer) === teamOf(seat));
  let hadOffered = false;
  $effect(() => {
    if (hasOffered === hadOffered || view.outcome) return;
    hadOffered = hasOffered;
    toast(t(hasOffered ? 'cards.draw.sent' : 'cards.draw.declined'));
  });

  const act = (action: CardsAction): Promise<void> => online.act(cards.id, cards.nextSeq, { cards: action });

  async function suggest(move: string | null): Promise<void> {
    await tell({ type: 'suggest', game: cards.id, suggestion: move });
    wantsToSuggest = false;
  }
</script>

<!-- A suggestion is made on the board as if it were the partner's turn. -->
<CardsTable
  view={suggesting ? { ...view, position: { ...view.position, turn: partner } } : view}
  {names}
  own={seat}
  {note}
  {aside}
  hint={suggesting ? undefined : suggestion?.move}
  onaction={act}
  suggestion={suggesting ? { choices: cards.partnerChoices, onsuggest: suggest } : undefined}
>
  {#snippet tools()}{#if hasCompany}<Phrases />{/if}<TableMenu {view} {seat} onaction={act} />{/snippet}
  {#snippet actions()}
    {#if suggesting}
      <span class="wide-action">
        <Button onclick={() => suggest(null)}>{t('cards.suggest.skip', { seat: seatName(partner) })}</Button>
      </span>
    {:else if view.outcome}
      <Leave {room} />
      <IconButton
        captioned
        icon={History}
        label={t('cards.replay')}
        disabled={libraryId === null}
        onclick={() => router.go(`/cards/${libraryId}/replay`)}
      />
      <span class="wide-action"><Rematch {room} /></span>
    {:else}
      <IconButton
        captioned
        icon={MessageCircle}
        label={t('cards.suggest')}
        onclick={() => (wantsToSuggest = true)}
      />
      <Leave {room} />
    {/if}
  {/snippet}
</CardsTable>
