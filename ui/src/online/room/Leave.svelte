<!-- @component Leaving the table. During a game it names the cost first. -->
<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import type { RoomsRoom } from '../../core/generated';
  import { t } from '../../core/i18n';
  import ConfirmSheet from '../../kit/ConfirmSheet.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import { online } from '../online.svelte';
  import { disconnectWarning } from '../servers/warning';
  import { leaveWarning } from '../words';

  const { room }: { room: RoomsRoom } = $props();

  let asking = $state(false);
  const playing = $derived(room.phase === 'playing');
</script>

<IconButton
  captioned
  icon={LogOut}
  label={t('online.leave')}
  onclick={() => (playing ? (asking = true) : online.leaveRoom())}
/>

{#if asking && playing}
  <ConfirmSheet
    danger
    title={t('online.leave.title')}
    text={(online.isCutOff && disconnectWarning(online.session)) || leaveWarning(room)}
    action={t('online.leave.confirm')}
    onconfirm={() => online.leaveRoom()}
    onclose={() => (asking = false)}
  />
{/if}
