<!-- @component For the home screen: an update that is ready, or that this browser may clear what is played. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '../core/i18n';
  import type { Site } from '../core/site';
  import Banner from '../kit/Banner.svelte';
  import Button from '../kit/Button.svelte';
  import IconButton from '../kit/IconButton.svelte';

  /** The browser keeps it, so that every private window warns afresh. */
  const WARNED = 'chatur.warned';

  const { site, isInRoom }: { site: Site; isInRoom: boolean } = $props();
  const status = $derived(site.status);
  let isWarned = $state(localStorage.getItem(WARNED) !== null);

  function dismiss(): void {
    isWarned = true;
    localStorage.setItem(WARNED, 'yes');
  }
</script>

{#if $status.hasUpdate && !isInRoom}
  <div>
    <Banner tone="accent" title={t('site.update')} text={t('site.update.text')}>
      <Button variant="primary" onclick={() => site.restart()}>{t('site.update.now')}</Button>
    </Banner>
  </div>
{:else if !$status.isPersistent && $status.install !== 'installed' && !isWarned}
  <div>
    <Banner tone="warning" text={t('site.mayClear')}>
      <IconButton icon={X} label={t('app.close')} onclick={dismiss} />
    </Banner>
  </div>
{/if}

<style>
  div {
    margin: 0 calc(-1 * var(--space-2)) calc(-1 * var(--space-2));
  }
  div :global(p) {
    padding: var(--space-2) 0;
    line-height: 1.3;
  }
</style>
