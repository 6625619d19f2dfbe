<!-- @component Files and ranks, in the left corners of the edge squares, which no piece or team mark reaches. -->
<script lang="ts">
  import { squareAt } from './geometry';
  import { squareName } from './names';
  import { STEPS } from './themes';
  import type { Edge, Look } from './types';

  const { look, bottom, sideways }: { look: Look; bottom: Edge; sideways: boolean } = $props();

  function letter(x: number, y: number, isRank: boolean): string {
    return squareName(squareAt({ x, y }, bottom) ?? '', look).charAt(Number(isRank));
  }
</script>

<svg viewBox="0 0 80 80" aria-hidden="true" data-coordinates>
  {#each STEPS as step (step)}
    <text x="0.3" y={step * 10 + 2}>{letter(0, step, !sideways)}</text>
    <text x={step * 10 + 0.3} y="79.4">{letter(step, 7, sideways)}</text>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: var(--square-ink);
    font-size: 2.1px;
    font-weight: 600;
  }
</style>
