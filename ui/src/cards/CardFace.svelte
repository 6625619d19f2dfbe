<!-- @component A playing card that fills its container, face down without `card`. Name it where it is used. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Piece from '../board/Piece.svelte';
  import type { CardsCard } from '../core/generated';

  const { card }: { card?: CardsCard } = $props();
</script>

<span class={['face', card ?? 'back']}>
  {#if card === 'joker'}
    <Sparkles />
  {:else if card}
    <Piece piece={{ role: card, colour: 'white' }} />
  {/if}
</span>

<style>
  /* Cards are paper in both themes. Each kind has a tint, to be told apart even as a badge on the board. */
  .face {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 100%;
    border: 1px solid var(--card-edge, #8d8172);
    border-radius: var(--card-radius, 3px);
    background: linear-gradient(#fffdf8, var(--tint) 85%);
    color: #6a3d9a;
  }
  .face :global(svg) {
    width: 100%;
    height: auto;
    max-height: 100%;
  }
  .pawn {
    --tint: #e6dfd2;
  }
  .knight {
    --tint: #f3d5ae;
  }
  .bishop {
    --tint: #cfe3d0;
  }
  .rook {
    --tint: #cddcee;
  }
  .queen {
    --tint: #f1cfd6;
  }
  .joker {
    --tint: #e0d0f2;
  }
  .joker :global(svg) {
    width: 72%;
    fill: #c9adea;
  }
  .back {
    background: repeating-linear-gradient(45deg, #1b6a5e 0 3px, #3a8679 3px 5px);
    box-shadow: inset 0 0 0 1.5px #fffdf8;
  }
</style>
