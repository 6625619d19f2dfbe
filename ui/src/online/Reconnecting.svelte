<!-- @component Shown while the connection is down, unless it is back before anyone would notice. -->
<script lang="ts">
  import { t } from '../core/i18n';
  import Banner from '../kit/Banner.svelte';
  import Button from '../kit/Button.svelte';
  import { online } from './online.svelte';

  /** `inset` is for a padded screen. Under a board, the banner keeps its own margins. */
  const { inset = false }: { inset?: boolean } = $props();

  const text = $derived.by(() => {
    if (online.session?.sending) return t('online.reconnecting.move');
    return online.session?.trouble === 'server-stopped' ? t('online.trouble.server-stopped') : undefined;
  });
</script>

{#if online.isInterrupted}
  <div class={{ inset }}>
    <Banner tone="warning" title={t('online.reconnecting')} {text}>
      <Button onclick={() => online.reconnect()}>{t('online.tryNow')}</Button>
    </Banner>
  </div>
{/if}

<style>
  .inset {
    margin: 0 calc(-1 * var(--space-2)) calc(-1 * var(--space-2));
  }
</style>
