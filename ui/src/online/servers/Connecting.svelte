<!-- @component The wait for a server, and the reason why it could not be had. -->
<script lang="ts">
  import Wifi from '@lucide/svelte/icons/wifi';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { OnlineSession } from '../../core/generated';
  import { t } from '../../core/i18n';
  import Button from '../../kit/Button.svelte';
  import EmptyState from '../../kit/EmptyState.svelte';
  import Screen from '../../kit/Screen.svelte';
  import Spinner from '../../kit/Spinner.svelte';
  import { online } from '../online.svelte';
  import { serverName } from '../words';

  const { session }: { session: OnlineSession } = $props();

  const reason = $derived(session.trouble ? t(`online.trouble.${session.trouble}`) : undefined);
</script>

<Screen title={serverName(session.address)}>
  <div aria-live="polite">
    {#if session.status === 'failed'}
      <EmptyState icon={WifiOff} title={t('online.notConnected')} text={reason}>
        <Button variant="primary" onclick={() => online.connect(session.address)}>{t('app.retry')}</Button>
        <Button variant="quiet" onclick={() => online.disconnect()}>{t('online.otherServer')}</Button>
      </EmptyState>
    {:else}
      {const title = $derived(
        t(session.status === 'connecting' ? 'online.connecting' : 'online.reconnecting'),
      )}
      <EmptyState icon={Wifi} {title} text={reason}>
        <Spinner label={title} />
        <Button onclick={() => online.disconnect()}>{t('app.cancel')}</Button>
      </EmptyState>
    {/if}
  </div>
</Screen>
