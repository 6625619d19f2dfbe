<!-- @component A list of rows of one height, of which only those in view exist. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';

  interface Props {
    label: string;
    count: number;
    scrollTop: number;
    row: Snippet<[index: number]>;
    onshow: (first: number, last: number) => void;
  }

  let { label, count, scrollTop = $bindable(), row, onshow }: Props = $props();

  /** Rows beyond each edge, which also give the Tab key somewhere to go. */
  const SPARE_ROWS = 4;
  let scroller: HTMLElement;
  let viewHeight = $state(0);
  /** Measured, as it follows the text size. */
  let rowHeight = $state(0);

  const first = $derived(rowHeight && Math.max(0, Math.floor(scrollTop / rowHeight) - SPARE_ROWS));
  const last = $derived(
    rowHeight && Math.min(count, Math.ceil((scrollTop + viewHeight) / rowHeight) + SPARE_ROWS),
  );
  const shown = $derived(Array.from({ length: Math.max(0, last - first) }, (_, index) => first + index));

  onMount(() => void (scroller.scrollTop = scrollTop));
  $effect(() => {
    if (scrollTop === 0) scroller.scrollTop = 0;
  });
  $effect(() => {
    const rows = [first, Math.max(first, last)] as const;
    if (rowHeight) untrack(() => onshow(...rows));
  });

  /** A scroll is reported a frame late, when the list may have left the page and lost its place. */
  function onscroll({ currentTarget: list }: { currentTarget: HTMLElement }): void {
    if (list.isConnected) scrollTop = list.scrollTop;
  }
</script>

<div class="scroller" bind:this={scroller} bind:clientHeight={viewHeight} {onscroll}>
  <div class="ruler" bind:offsetHeight={rowHeight}></div>
  <ul aria-label={label} style:--count={count}>
    {#each shown as index (index)}
      <li style:top="calc({index} * var(--row))" aria-posinset={index + 1} aria-setsize={count}>
        {@render row(index)}
      </li>
    {/each}
  </ul>
</div>

<style>
  .scroller {
    --row: 4.75rem;
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    overflow-anchor: none;
  }
  :global([data-text='large']) .scroller {
    --row: 7rem;
  }
  ul {
    height: calc(var(--count) * var(--row));
    padding: 0;
    list-style: none;
  }
  .ruler,
  li {
    position: absolute;
    inset: 0 0 auto;
    height: var(--row);
  }
  .ruler {
    visibility: hidden;
  }
  li {
    border-bottom: 1px solid var(--line);
    contain: strict;
  }
</style>
