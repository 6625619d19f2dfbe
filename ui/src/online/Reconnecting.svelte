<!-- @component Shown while the connection is down, unless it is back before anyone would notice. -->
<script lang="ts">
  import { t } from '../core/i18n';
  import Banner from '../kit/Banner.svelte';
  import Button from '../kit/Button.svelte';
  import { online } from './online.svelte';
  import { troubleNote } from './trouble';

  /** `inset` is for a padded screen. Under a board, the banner keeps its own margins. */
  const { inset = false }: { inset?: boolean } = $props();

  const note = $derived(troubleNote());
</script>

{#if note}
  <div class={{ inset }}>
    <Banner tone="warning" {...note}>
      {#if online.isInterrupted}<Button onclick={() => online.reconnect()}>{t('online.tryNow')}</Button>{/if}
    </Banner>
  </div>
{/if}

<style>
  .inset {
    margin: 0 calc(-1 * var(--space-2)) calc(-1 * var(--space-2));
  }
</style>
