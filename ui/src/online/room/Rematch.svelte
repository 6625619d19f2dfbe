<!-- @component Asking for a rematch, accepting one or taking the wish back. It is gone once anyone has left. -->
<script lang="ts">
  import type { RoomsRoom } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { announce } from '../../core/notices.svelte';
  import Button from '../../kit/Button.svelte';
  import { tell } from '../requests';
  import { ownSeat } from './seats';

  const { room }: { room: RoomsRoom } = $props();

  const wanted = $derived(ownSeat(room)?.ready ?? false);
  const isOffered = $derived(
    !wanted && room.seats.some(({ occupant, ready }) => ready && occupant.type === 'player'),
  );

  $effect(() => {
    if (isOffered) announce(t('online.rematch.accept'));
  });
</script>

{#if room.phase === 'finished' && !room.seats.some(({ left }) => left)}
  <Button
    variant={wanted ? 'secondary' : 'primary'}
    onclick={() => tell({ type: 'rematch', wanted: !wanted })}
  >
    {t(wanted ? 'online.rematch.cancel' : isOffered ? 'online.rematch.accept' : 'play.rematch')}
  </Button>
{/if}
