<!-- @component The bare board, filling its container. -->
<script lang="ts">
  import { CHEQUERS, GRAIN, GRAIN_COLOUR, GRID, type BoardTheme } from './themes';
  import type { Look } from './types';

  interface Props {
    look: Look;
    theme: BoardTheme;
    sideways?: boolean;
    /** How many squares of a side show. */
    squares?: number;
  }

  const { look, theme, sideways = false, squares = 8 }: Props = $props();
</script>

<!-- Not a repeating background, whose tiles WebKit rounds to whole pixels until they miss the pieces. -->
<svg viewBox="0 0 {squares} {squares}" aria-hidden="true" style:background={theme.ground}>
  {#if look === 'makruk'}
    <path class="grid" d={GRID} stroke={theme.pattern} />
  {:else}
    <path class="chequers" d={CHEQUERS[Number(sideways)]} fill={theme.pattern} />
  {/if}
  {#if theme.hasGrain}<path d={GRAIN} fill={GRAIN_COLOUR} />{/if}
  <path class="dimmer" d="M-1-1H9V9H-1z" />
</svg>

<style>
  svg {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
  }
  .chequers {
    shape-rendering: crispEdges;
  }
  .grid {
    vector-effect: non-scaling-stroke;
  }
  .dimmer {
    fill: var(--board-dimmer);
  }
</style>
