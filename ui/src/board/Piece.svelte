<!-- @component One piece, as wide as its container. It is decoration: name it where it is used. -->
<script lang="ts">
  import type { PieceSet } from './sets/shapes';
  import { artOf, COLOUR_MARKS, isDark, setOf, SHADE } from './style';
  import type { Look, PieceKind } from './types';

  interface Props {
    piece: PieceKind;
    look?: Look;
    /** In place of the player's own. */
    set?: PieceSet;
  }

  const { piece, look = 'chess', set = setOf(look) }: Props = $props();
  const { colour } = $derived(piece);
  const art = $derived(artOf(piece, set));
  const mark = $derived(COLOUR_MARKS[colour]);
  const dark = $derived(isDark(piece));
</script>

<svg
  viewBox="0 0 100 100"
  aria-hidden="true"
  stroke-width={set.edgeWidth}
  class={{ dark }}
  style:fill={colour === 'white' || colour === 'black' ? set[colour] : `var(--piece-${colour})`}
>
  {#each art.shapes as shape (shape)}<path d={shape} />{/each}
  {#if art.shade}<path d={art.shade} fill={SHADE} stroke="none" />{/if}
  {#if art.lines}<path class="lines" d={art.lines} />{/if}
  {#if mark}<path class="mark" d={mark} />{/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    /* Nothing reaches the edge, and a clip for each piece slows every frame. */
    overflow: visible;
    stroke: var(--piece-edge);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  /* Off the board a dark piece would vanish on a dark page, so there it gets a light edge. */
  :global([data-theme='dark']) .dark {
    stroke: var(--dark-piece-edge, #cfc3b2);
  }
  .lines {
    fill: none;
    stroke-width: 2.6;
  }
  .dark .lines,
  .dark .mark {
    stroke: var(--piece-detail);
  }
</style>
