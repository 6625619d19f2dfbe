<!-- @component What a screen shows when it has nothing, or has failed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon';

  interface Props {
    icon: Icon;
    title: string;
    text?: string;
    children?: Snippet;
  }

  const { icon: Symbol, title, text, children }: Props = $props();
</script>

<div class="stack empty">
  <span><Symbol size={28} /></span>
  <h2>{title}</h2>
  {#if text}<p class="muted">{text}</p>{/if}
  {@render children?.()}
</div>

<style>
  .empty {
    align-items: center;
    max-width: 26rem;
    margin: 0 auto;
    padding: var(--space-6) var(--space-4);
    text-align: center;
    overflow-wrap: anywhere;
  }
  span {
    display: flex;
    padding: var(--space-4);
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
