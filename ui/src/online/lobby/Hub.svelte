<!-- @component A server's front screen: its rooms, the player's friends, all players and the ranking. -->
<script lang="ts">
  import CircleUser from '@lucide/svelte/icons/circle-user';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import LogOut from '@lucide/svelte/icons/log-out';
  import Plus from '@lucide/svelte/icons/plus';
  import type { OnlineSession } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { router } from '../../core/router.svelte';
  import Button from '../../kit/Button.svelte';
  import ConfirmSheet from '../../kit/ConfirmSheet.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import Screen from '../../kit/Screen.svelte';
  import Segmented from '../../kit/Segmented.svelte';
  import { online, type Tab } from '../online.svelte';
  import AddFriend from '../people/AddFriend.svelte';
  import Friends from '../people/Friends.svelte';
  import Leaderboard from '../people/Leaderboard.svelte';
  import PlayerSearch from '../people/PlayerSearch.svelte';
  import Reconnecting from '../Reconnecting.svelte';
  import { disconnectWarning } from '../servers/warning';
  import { serverName } from '../words';
  import CodeSheet from './CodeSheet.svelte';
  import CreateRoomSheet from './CreateRoomSheet.svelte';
  import Rooms from './Rooms.svelte';

  const { session }: { session: OnlineSession } = $props();

  let sheet = $state<'create' | 'code' | 'disconnect'>();
  const close = (): void => (sheet = undefined);

  const warning = $derived(disconnectWarning(session));
  const leaveLabel = $derived(t(session.address === null ? 'online.stopHosting' : 'online.disconnect'));
  const waiting = $derived<Partial<Record<Tab, number>>>({
    rooms: session.invitations.length,
    friends: session.contacts.filter((contact) => contact.relation === 'request-received').length,
  });
  const tabs = $derived(
    (['rooms', 'friends', 'players', 'ranking'] as const).map((value) => {
      const [name, number] = [t(`online.tab.${value}`), waiting[value]];
      return { value, label: number ? t('online.counted', { name, number }) : name };
    }),
  );
</script>

{#snippet roomActions()}
  {#if session.room && session.room.phase !== 'finished'}
    <Button variant="primary" onclick={() => online.showRoom()}>{t('online.room.return')}</Button>
  {:else}
    <div class="row">
      <Button icon={KeyRound} onclick={() => (sheet = 'code')}>{t('online.code.enter')}</Button>
      <Button variant="primary" icon={Plus} onclick={() => (sheet = 'create')}>{t('online.create')}</Button>
    </div>
  {/if}
{/snippet}

<Screen title={serverName(session.address)} footer={online.tab === 'rooms' ? roomActions : undefined}>
  {#snippet tools()}
    <IconButton
      icon={LogOut}
      label={leaveLabel}
      onclick={() => (warning ? (sheet = 'disconnect') : online.disconnect())}
    />
    <IconButton icon={CircleUser} label={t('online.account')} onclick={() => router.go('/online/account')} />
  {/snippet}
  <Reconnecting inset />
  <Segmented hideLabel label={t('online.tabs')} options={tabs} bind:value={online.tab} />
  {#if online.tab === 'rooms'}
    <Rooms {session} oncode={() => (sheet = 'code')} />
  {:else if online.tab === 'friends'}
    <Friends contacts={session.contacts} />
  {:else if online.tab === 'players'}
    <PlayerSearch>
      {#snippet action(player)}<AddFriend {player} contacts={session.contacts} />{/snippet}
    </PlayerSearch>
  {:else}
    <Leaderboard />
  {/if}
</Screen>

{#if sheet === 'create'}
  <CreateRoomSheet onclose={close} />
{:else if sheet === 'code'}
  <CodeSheet onclose={close} />
{:else if sheet === 'disconnect' && warning}
  <ConfirmSheet
    danger
    title={leaveLabel}
    text={warning}
    action={leaveLabel}
    onconfirm={() => online.disconnect()}
    onclose={close}
  />
{/if}
