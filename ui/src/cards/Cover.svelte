<!-- @component Takes the place of the cards while the device goes to the next person. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Piece from '../board/Piece.svelte';
  import type { CardsSeat } from '../core/generated';
  import { t } from '../core/i18n';
  import Button from '../kit/Button.svelte';
  import { announce } from '../kit/notices.svelte';
  import { colourOf } from './seats';
  import { seatName } from './words';

  const { seat, onreveal }: { seat: CardsSeat; onreveal: () => void } = $props();

  const title = $derived(t('cards.cover.title', { seat: seatName(seat) }));
  $effect(() => announce(title));
</script>

<!-- Its button lies well above Confirm, so that a double tap cannot show the next hand. -->
<div class="cover" style:--seat={colourOf(seat)} style:background={colourOf(seat, 22)}>
  <span><Piece piece={{ role: 'king', colour: seat }} /></span>
  <h2>{title}</h2>
  <Button variant="primary" icon={Eye} onclick={onreveal}>
    {t('cards.cover.show', { seat: seatName(seat) })}
  </Button>
</div>

<style>
  .cover {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: auto auto;
    place-content: center;
    align-items: center;
    gap: var(--space-2) var(--space-3);
    margin: var(--gap) var(--space-2) 2px;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 2px var(--seat);
  }
  span {
    grid-row: span 2;
    width: 64px;
  }
  h2 {
    font-size: var(--text-m);
    text-align: center;
  }
</style>
