<!-- @component One piece, as wide as its container. It is decoration: name it where it is used. -->
<script lang="ts">
  import { COLOUR_MARKS } from './art';
  import { artOf, EDGE_WIDTH, isDark } from './style';
  import type { Look, PieceKind } from './types';

  const { piece, look = 'chess' }: { piece: PieceKind; look?: Look } = $props();

  const art = $derived(artOf(piece, look));
  const mark = $derived(COLOUR_MARKS[piece.colour]);
  const dark = $derived(isDark(piece));
</script>

<svg
  viewBox="0 0 100 100"
  aria-hidden="true"
  stroke-width={EDGE_WIDTH}
  class={{ dark }}
  style:fill="var(--piece-{piece.colour})"
>
  {#each art.shapes as shape (shape)}<path d={shape} />{/each}
  {#if art.lines}<path class="lines" d={art.lines} />{/if}
  {#if mark}<path class="mark" d={mark} />{/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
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
    stroke-width: 2.8;
  }
  .dark .lines,
  .dark .mark {
    stroke: var(--piece-detail);
  }
</style>
