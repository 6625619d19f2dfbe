<script lang="ts">
  const { rows, label }: { rows: string[]; label: string } = $props();

  /** The quiet zone that scanners need. */
  const MARGIN = 4;
  const size = $derived(rows.length + 2 * MARGIN);
  const squares = (row: string, y: number): string =>
    [...row].map((mark, x) => (mark === '#' ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : '')).join('');
</script>

<!-- Black on white in either theme, as many scanners read nothing else. -->
<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width={size} height={size} fill="white" />
  <path d={rows.map(squares).join('')} fill="black" />
</svg>

<style>
  svg {
    align-self: center;
    width: min(240px, 45vh);
    border-radius: var(--radius);
  }
</style>
