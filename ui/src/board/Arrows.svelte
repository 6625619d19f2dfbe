<script lang="ts">
  import { distance, pointOf } from './geometry';
  import type { Arrow, Edge } from './types';

  const { arrows, bottom }: { arrows: Arrow[]; bottom: Edge } = $props();

  /** An arrow along the x-axis, in squares, and the transform that lays it on the board. */
  function shape(arrow: Arrow): { d: string; transform: string } {
    const [from, to] = [pointOf(arrow.from, bottom), pointOf(arrow.to, bottom)];
    const tip = distance(from, to) - 0.1;
    const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return {
      d: `M.25-.08H${tip - 0.38}v-.17L${tip} 0l-.38.25v-.17H.25z`,
      transform: `translate(${from.x + 0.5} ${from.y + 0.5}) rotate(${degrees})`,
    };
  }
</script>

<svg viewBox="0 0 8 8" aria-hidden="true">
  {#each arrows as arrow, index (index)}
    <path
      {...shape(arrow)}
      data-arrow={arrow.from + arrow.to}
      style:fill={arrow.colour ?? 'var(--mark-note)'}
    />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    z-index: 2;
    width: 100%;
    height: 100%;
    opacity: 0.8;
  }
</style>
