<!-- @component A line of news under a board, with room for a button or two. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title?: string;
    text?: string;
    tone?: 'plain' | 'accent' | 'warning';
    leading?: Snippet;
    children?: Snippet;
  }

  const { title, text, tone = 'plain', leading, children }: Props = $props();
</script>

<div class="banner {tone}">
  {@render leading?.()}
  <p aria-live="polite">
    {#if title}<strong>{title}</strong>{/if}
    {text}
  </p>
  {@render children?.()}
</div>

<style>
  .banner {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--banner-height, 52px);
    margin: 0 var(--space-2) var(--banner-gap, var(--space-1));
    padding: 0 var(--space-1) 0 var(--space-3);
    border-radius: var(--radius);
    font-size: var(--text-s);
    /* Three lines just fit, as longer languages need. */
    line-height: 1.19;
  }
  .plain {
    color: var(--muted);
  }
  .plain strong {
    color: var(--ink);
  }
  .accent {
    background: var(--accent-soft);
  }
  .warning {
    background: var(--warning-soft);
  }
  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
  strong {
    display: block;
    font-weight: 650;
  }
  .banner > :global(.button) {
    max-width: 45%;
    padding: var(--space-1) var(--space-3);
  }
  :global([data-text='large']) .banner {
    flex-wrap: wrap;
    padding-block: var(--space-1);
  }
  :global([data-text='large']) p {
    min-width: 70%;
  }
  :global([data-text='large']) .banner > :global(.button) {
    max-width: none;
  }
</style>
