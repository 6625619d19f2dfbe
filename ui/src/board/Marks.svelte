<!-- @component What is drawn on the squares, under the pieces. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Minus from '@lucide/svelte/icons/minus';
  import X from '@lucide/svelte/icons/x';
  import type { Icon } from '../kit/icon';
  import { pointOf } from './geometry';
  import type { Edge, Mark, Square } from './types';

  const { marks, occupied, bottom }: { marks: Mark[]; occupied: Square[]; bottom: Edge } = $props();

  const SYMBOLS: Partial<Record<Mark['kind'], Icon>> = { correct: Check, wrong: X, missed: Minus };
</script>

{#each marks as { square, kind, colour }, index (index)}
  {const Symbol = $derived(SYMBOLS[kind])}
  {const { x, y } = $derived(pointOf(square, bottom))}
  <div
    class={['mark', kind, { occupied: occupied.includes(square), verdict: Symbol }]}
    data-mark="{kind} {square}"
    style:--colour={colour}
    style:inset="{12.5 * y}% auto auto {12.5 * x}%"
  >
    {#if Symbol}<span><Symbol strokeWidth={4} /></span>{/if}
  </div>
{/each}

<style>
  .mark {
    position: absolute;
    width: 12.5%;
    height: 12.5%;
  }
  .last {
    background: var(--colour, var(--mark-last));
  }
  .preview {
    background: var(--colour, var(--mark-active));
  }
  .premove {
    background: var(--colour, var(--mark-note));
    opacity: 0.5;
  }
  .check {
    background: radial-gradient(closest-side, var(--mark-bad) 35%, transparent 125%);
  }
  .hint {
    border: 3px solid var(--colour, var(--mark-note));
    border-radius: 18%;
    background: rgb(255 255 255 / 30%);
  }
  .target {
    background: radial-gradient(closest-side, var(--colour, var(--mark-active)) 29%, transparent 32%);
  }
  .target.occupied {
    background: radial-gradient(closest-side, transparent 103%, var(--colour, var(--mark-active)) 106%);
  }
  .correct {
    --colour: var(--mark-good);
  }
  .wrong {
    --colour: var(--mark-bad);
  }
  .missed {
    --colour: var(--mark-warn);
  }
  .verdict {
    z-index: 2;
    border: 2px solid var(--colour);
  }
  span {
    position: absolute;
    top: -1px;
    right: -1px;
    display: flex;
    width: max(38%, 9px);
    height: max(38%, 9px);
    border-bottom-left-radius: 35%;
    background: var(--colour);
    color: #fff;
  }
  span :global(svg) {
    width: 100%;
    height: 100%;
  }
</style>
