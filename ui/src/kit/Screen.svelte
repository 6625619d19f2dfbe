<!-- @component A screen that scrolls, with a title bar and an optional footer for its main action. -->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import TopBar from './TopBar.svelte';

  interface Props extends ComponentProps<typeof TopBar> {
    footer?: Snippet;
    /** The content gets the exact space left, unpadded, and does its own scrolling. */
    fill?: boolean;
    children: Snippet;
  }

  const { footer, fill = false, children, ...bar }: Props = $props();
</script>

<div class="screen">
  <div class="column"><TopBar {...bar} /></div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <main class={{ fill }} tabindex={fill ? undefined : 0}>
    <div class="column content">{@render children()}</div>
  </main>
  {#if footer}<footer class="column stack">{@render footer()}</footer>{/if}
</div>

<style>
  .screen {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .column {
    width: 100%;
    max-width: var(--column);
    margin: 0 auto;
  }
  main {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .content {
    display: flex;
    flex-direction: column;
    gap: var(--space-5);
    padding: var(--space-2) var(--space-4) var(--space-5);
  }
  .fill .content {
    gap: 0;
    height: 100%;
    padding: 0;
  }
  footer {
    padding: var(--space-3) var(--space-4);
  }
</style>
