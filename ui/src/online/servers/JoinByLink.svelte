<!-- @component Where a link or a QR code leads. Nothing is connected to until the player agrees. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import type { OnlineDestination } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { router } from '../../core/router.svelte';
  import { call } from '../../core/transport';
  import Button from '../../kit/Button.svelte';
  import EmptyState from '../../kit/EmptyState.svelte';
  import FailedScreen from '../../kit/FailedScreen.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { online } from '../online.svelte';
  import { disconnectWarning } from './warning';

  const { link = location.href }: { link?: string } = $props();

  async function join(destination: OnlineDestination): Promise<void> {
    router.go('/online', { replace: true });
    if (online.session && !destination.current) await online.disconnect();
    await online.follow(destination);
  }
</script>

{#await call('online.readLink', { text: link }) then destination}
  {const { address, room, current } = destination}
  {const warning = $derived(current ? undefined : disconnectWarning(online.session))}
  <Screen title={t('home.online')}>
    <EmptyState
      icon={Users}
      title={room ? t('online.link.room', { code: room }) : t('online.link.server')}
      text={t('online.link.text', { address })}
    >
      {#if warning}<p class="error">{warning}</p>{/if}
      <Button variant="primary" onclick={() => join(destination)}>{t('online.connect')}</Button>
    </EmptyState>
  </Screen>
{:catch error}
  <FailedScreen {error} />
{/await}
