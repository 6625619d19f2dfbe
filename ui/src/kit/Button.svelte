<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'secondary' | 'quiet' | 'danger';
    icon?: Icon;
    /** Makes it a link, such as `#/library`. */
    href?: string;
    children: Snippet;
  }

  const { variant = 'secondary', icon: Symbol, href, children, ...attributes }: Props = $props();
</script>

{#snippet content()}
  {#if Symbol}<Symbol size={20} />{/if}{@render children()}
{/snippet}

{#if href}
  <a class="button {variant}" {href}>{@render content()}</a>
{:else}
  <button class="button {variant}" type="button" {...attributes}>{@render content()}</button>
{/if}

<style>
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: var(--touch);
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius);
    color: var(--ink);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
  }
  .button:active:not(:disabled) {
    filter: brightness(0.92);
  }
  .button:disabled {
    opacity: 0.45;
  }
  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }
  .secondary {
    background: var(--sunken);
  }
  .quiet {
    color: var(--accent);
  }
  .danger {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
