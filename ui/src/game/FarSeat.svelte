<!-- @component What the person across the device needs, turned to face them: whose move it is, or Confirm. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div data-far-seat>{@render children()}</div>

<style>
  div {
    display: flex;
    flex: 1 0 auto;
    align-items: center;
    gap: var(--space-2);
    padding: 0 var(--space-2);
    background: var(--page);
    color: var(--muted);
    font-size: var(--text-s);
    transform: rotate(180deg);
  }
  div > :global(.button) {
    flex: 1 1 0;
    min-width: 0;
    font-size: var(--text-m);
  }
</style>
