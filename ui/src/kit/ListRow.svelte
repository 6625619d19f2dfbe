<!-- @component A row of a list or menu. Put rows in a `.card`, or straight in a sheet. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import type { Icon } from './icon';

  interface Props {
    title: string;
    detail?: string;
    icon?: Icon;
    href?: string;
    onclick?: () => void;
    danger?: boolean;
    leading?: Snippet;
    trailing?: Snippet;
  }

  const { title, detail, icon: Symbol, href, onclick, danger = false, leading, trailing }: Props = $props();
</script>

{#snippet content()}
  {#if Symbol}<span class="icon"><Symbol size={22} /></span>{/if}
  {@render leading?.()}
  <span class="text">
    <span class="title">{title}</span>
    {#if detail}<span class="muted">{detail}</span>{/if}
  </span>
  {@render trailing?.()}
{/snippet}

{#if href}
  <a class="list-row" {href}>{@render content()}<span class="more"><ChevronRight size={18} /></span></a>
{:else if onclick}
  <button class={['list-row', { danger }]} type="button" {onclick}>{@render content()}</button>
{:else}
  <div class="list-row">{@render content()}</div>
{/if}

<style>
  .list-row {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    min-height: 52px;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    color: inherit;
    text-align: start;
    text-decoration: none;
  }
  a:active,
  button:active {
    background: var(--sunken);
  }
  .icon {
    display: flex;
    color: var(--accent);
  }
  .danger,
  .danger .icon {
    color: var(--danger);
  }
  .text {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  :global([data-text='large']) .list-row {
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
  }
  :global([data-text='large']) .text {
    min-width: 62%;
  }
  .title {
    font-weight: 550;
  }
  .more {
    display: flex;
    color: var(--muted);
  }
</style>
