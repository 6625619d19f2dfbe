<!-- @component Lies over the board, and pins the card that paid for each recent move to where it ended. -->
<script lang="ts">
  import { pointOf, translate } from '../board/geometry';
  import type { Edge } from '../board/types';
  import type { CardsTurn } from '../core/generated';
  import CardFace from './CardFace.svelte';
  import { colourOf, squaresOfMove } from './seats';

  const { turns, bottom }: { turns: CardsTurn[]; bottom: Edge } = $props();

  const pins = $derived(turns.map((turn) => ({ ...turn, to: squaresOfMove(turn.move).to })));
</script>

{#each pins as { seat, card, to }, index (seat)}
  {#if to}
    <!-- A recapture ends on the same square, so its card goes beside the earlier one. -->
    {const earlier = $derived(pins.slice(0, index).filter((pin) => pin.to === to).length)}
    <div data-spent="{seat} {card} {to}" style:transform={translate(pointOf(to, bottom))}>
      <span style:--card-edge={colourOf(seat)} style:left="{earlier * 30}%"><CardFace {card} /></span>
    </div>
  {/if}
{/each}

<style>
  div {
    position: absolute;
    z-index: 3;
    width: 12.5%;
    height: 12.5%;
    pointer-events: none;
  }
  span {
    position: absolute;
    top: 1px;
    width: 37%;
    height: 46%;
    margin-left: 1px;
    border-radius: 3px;
    box-shadow:
      0 0 0 1px var(--card-edge),
      0 1px 3px rgb(0 0 0 / 50%);
  }
</style>
