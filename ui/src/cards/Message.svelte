<!-- @component The table's few lines of news. It is tighter than a banner, as the cards need the room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Note } from './words';

  const { note, leading, children }: { note: Note; leading?: Snippet; children?: Snippet } = $props();
  const { title, text, tone = 'plain' } = $derived(note);
</script>

<div class="message {tone}">
  {@render leading?.()}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long message scrolls, also by keyboard) -->
  <p tabindex="0">
    {#if title}<strong>{title}</strong>{/if}
    {text}
  </p>
  {@render children?.()}
</div>

<style>
  .message {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    gap: var(--space-1);
    min-height: 46px;
    max-height: 9rem;
    margin: var(--gap) var(--space-2) 0;
    padding: 0 2px 0 10px;
    border-radius: var(--radius-s);
    background: var(--surface);
    font-size: var(--message-text);
    line-height: 1.18;
  }
  :global([data-text='large']) .message {
    flex: 1 0 auto;
    flex-wrap: wrap;
    max-height: none;
    padding-block: var(--space-1);
  }
  :global([data-text='large']) p {
    min-width: 70%;
  }
  .accent {
    background: var(--accent-soft);
  }
  .warning {
    background: var(--warning-soft);
  }
  p {
    flex: 1;
    max-height: 100%;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  strong {
    display: block;
    font-weight: 650;
  }
  .message > :global(.button) {
    padding: 0 10px;
  }
</style>
