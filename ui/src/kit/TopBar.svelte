<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    tools?: Snippet;
    onback?: () => void;
  }

  const { title, tools, onback = () => router.back() }: Props = $props();
  let heading: HTMLElement;

  // A new screen starts at its title, for keyboards and screen readers alike.
  onMount(() => heading.focus({ preventScroll: true }));
</script>

<svelte:head><title>{title} · Chatur</title></svelte:head>

<header>
  <IconButton icon={ChevronLeft} label={t('app.back')} onclick={onback} />
  <h1 class="one-line" tabindex="-1" bind:this={heading}>{title}</h1>
  {@render tools?.()}
</header>

<style>
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--touch);
    padding: 0 var(--space-1);
  }
  h1 {
    flex: 1;
  }
  :global([data-text='large']) header {
    flex-wrap: wrap;
  }
  :global([data-text='large']) h1 {
    min-width: min-content;
  }
</style>
