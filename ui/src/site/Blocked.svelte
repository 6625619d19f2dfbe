<!-- @component Why the web app cannot run in this tab, and what to do about it. -->
<script lang="ts">
  import AppWindow from '@lucide/svelte/icons/app-window';
  import DatabaseZap from '@lucide/svelte/icons/database-zap';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { t } from '../core/i18n';
  import { site, type Obstacle } from '../core/site';
  import Button from '../kit/Button.svelte';
  import EmptyState from '../kit/EmptyState.svelte';
  import type { Icon } from '../kit/icon';

  const ICONS: Record<Obstacle, Icon> = {
    elsewhere: AppWindow,
    'still-open': AppWindow,
    insecure: LockOpen,
    'no-storage': DatabaseZap,
    'too-old': TriangleAlert,
    download: WifiOff,
    crashed: TriangleAlert,
  };

  const { obstacle }: { obstacle: Obstacle } = $props();

  function retry(): void {
    // The screen that was open may be what crashes.
    if (obstacle === 'crashed') history.replaceState(null, '', '#/');
    site?.restart();
  }
</script>

<svelte:head><title>{t('app.name')}</title></svelte:head>

<main>
  <h1 class="visually-hidden">{t('app.name')}</h1>
  <EmptyState icon={ICONS[obstacle]} title={t(`site.${obstacle}`)} text={t(`site.${obstacle}.text`)}>
    {#if obstacle === 'elsewhere'}
      <Button variant="primary" onclick={() => site?.takeOver()}>{t('site.takeOver')}</Button>
    {:else if obstacle !== 'insecure' && obstacle !== 'too-old'}
      <Button variant="primary" onclick={retry}>{t('app.retry')}</Button>
    {/if}
  </EmptyState>
</main>

<style>
  main {
    display: grid;
    align-items: center;
    height: 100%;
    overflow-y: auto;
  }
</style>
