<!-- @component Takes the place of the cards while the device goes to the next person. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import Piece from '../board/Piece.svelte';
  import type { CardsSeat } from '../core/generated';
  import { t } from '../core/i18n';
  import { announce } from '../core/notices.svelte';
  import Button from '../kit/Button.svelte';
  import { colourOf } from './seats';
  import { seatName } from './words';

  interface Props {
    seat: CardsSeat;
    name?: string;
    /** The computer partner that waits for this person's suggestion, if it is not their own turn. */
    listener?: CardsSeat;
    onreveal: () => void;
  }

  const { seat, name = seatName(seat), listener, onreveal }: Props = $props();

  const title = $derived(t('cards.cover.title', { seat: name }));
  $effect(() => announce(title));
</script>

<!-- Its button lies where the cards do, clear of Confirm below them and of Accept above. -->
<div class="cover" style:--seat={colourOf(seat)} style:background={colourOf(seat, 22)}>
  <h2><span><Piece piece={{ role: 'king', colour: seat }} /></span>{title}</h2>
  <Button variant="primary" icon={listener ? MessageCircle : Eye} onclick={onreveal}>
    {t(listener ? 'cards.cover.suggest' : 'cards.cover.show', { seat: listener ? seatName(listener) : name })}
  </Button>
</div>

<style>
  .cover {
    display: grid;
    flex: 1 0 auto;
    grid-template-rows: 1fr auto;
    margin: var(--gap) var(--space-2) 2px;
    padding: 0 var(--space-2) var(--space-2);
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 2px var(--seat);
  }
  span {
    flex: none;
    width: calc(var(--card-height) * 0.8);
  }
  h2 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    font-size: var(--text-m);
    overflow-wrap: anywhere;
  }
</style>
