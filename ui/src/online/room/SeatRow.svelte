<script lang="ts">
  import EllipsisVertical from '@lucide/svelte/icons/ellipsis-vertical';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { RoomsRoom, RoomsSeat } from '../../core/generated';
  import { t } from '../../core/i18n';
  import ListRow from '../../kit/ListRow.svelte';
  import { occupantName, ratingText, seatName } from '../words';
  import Token from './Token.svelte';

  interface Props {
    room: RoomsRoom;
    seat: RoomsSeat;
    index: number;
    /** Not while the colours are yet to be drawn. */
    hasColour: boolean;
    onclick?: () => void;
  }

  const { room, seat, index, hasColour, onclick }: Props = $props();

  const { occupant, connected, ready } = $derived(seat);
  const { game } = $derived(room.settings);
  const isPerson = $derived(occupant.type === 'player');
  const facts = $derived([
    hasColour && seatName(game, index),
    occupant.type === 'player' && occupant.rating && ratingText(occupant.rating),
    index === room.yourSeat && t('play.you'),
    game === 'cards' && index === (room.yourSeat + 2) % 4 && t('online.seat.partner'),
    isPerson && !connected && t('online.presence.offline'),
  ]);
</script>

<ListRow title={occupantName(occupant)} detail={facts.filter(Boolean).join(' · ')} {onclick}>
  {#snippet leading()}{#if hasColour}<Token {game} seat={index} />{:else}<Shuffle size={22} />{/if}{/snippet}
  {#snippet trailing()}
    {#if isPerson && ready}<span class="badge">{t('online.seat.ready')}</span>{/if}
    {#if onclick}<EllipsisVertical size={20} />{/if}
  {/snippet}
</ListRow>
