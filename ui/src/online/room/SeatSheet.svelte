<!-- @component What the room's creator can do with one seat. -->
<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import Cpu from '@lucide/svelte/icons/cpu';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { RoomsRequest, RoomsRoom } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { CARDS_LEVELS } from '../../game/levels';
  import ListRow from '../../kit/ListRow.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { tell } from '../requests';
  import { occupantName, seatName } from '../words';
  import { isFull, swapped } from './seats';

  interface Props {
    room: RoomsRoom;
    index: number;
    hasColour: boolean;
    oninvite: () => void;
    onclose: () => void;
  }

  const { room, index, hasColour, oninvite, onclose }: Props = $props();

  const { game } = $derived(room.settings);
  const taken = $derived(room.seats[index]?.occupant.type);

  function send(request: RoomsRequest): void {
    void tell(request);
    onclose();
  }
</script>

<Sheet
  title={hasColour ? seatName(game, index) : occupantName(room.seats[index]?.occupant ?? { type: 'empty' })}
  {onclose}
>
  <div>
    {#if taken === 'empty'}<ListRow
        icon={UserPlus}
        title={t('online.invite.title')}
        onclick={oninvite}
      />{/if}
    {#if taken === 'empty' && game === 'cards'}
      {#each CARDS_LEVELS as level (level)}
        <ListRow
          icon={Cpu}
          title={t(`cards.level.${level}`)}
          onclick={() => send({ type: 'seat-computer', seat: index, level })}
        />
      {/each}
    {/if}
    {#if hasColour && isFull(room)}
      {#each room.seats as { occupant }, other (other)}
        {#if other !== index}
          <ListRow
            icon={ArrowUpDown}
            title={t('online.seat.swap', { seat: seatName(game, other) })}
            detail={occupantName(occupant)}
            onclick={() => send({ type: 'order-seats', order: swapped(room, index, other) })}
          />
        {/if}
      {/each}
    {:else if index === room.yourSeat}
      <p class="muted">{t('online.seat.swapLater')}</p>
    {/if}
    {#if taken !== 'empty' && index !== room.yourSeat}
      <ListRow
        danger
        icon={UserMinus}
        title={t('online.seat.clear')}
        onclick={() => send({ type: 'clear-seat', seat: index })}
      />
    {/if}
  </div>
</Sheet>
