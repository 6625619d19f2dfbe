<!-- @component Quick games, the player's invitations, the rooms with a free seat, and the games to watch. -->
<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import ListFilter from '@lucide/svelte/icons/list-filter';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import X from '@lucide/svelte/icons/x';
  import type { OnlineSession, RoomsListing } from '../../core/generated';
  import { t } from '../../core/i18n';
  import Button from '../../kit/Button.svelte';
  import EmptyState from '../../kit/EmptyState.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import ListRow from '../../kit/ListRow.svelte';
  import Section from '../../kit/Section.svelte';
  import { NO_FILTER, online } from '../online.svelte';
  import PagedList from '../PagedList.svelte';
  import QuickPanel from '../quick/QuickPanel.svelte';
  import { tell } from '../requests';
  import ShareSheet from '../servers/ShareSheet.svelte';
  import OpenGames from '../watch/OpenGames.svelte';
  import { settingsText } from '../words';
  import FilterSheet from './FilterSheet.svelte';
  import Heading from './Heading.svelte';
  import RoomRow from './RoomRow.svelte';

  const { session, oncode }: { session: OnlineSession; oncode: () => void } = $props();

  let sheet = $state<'filter' | 'share'>();
  const filters = $derived(Object.values(online.filter).filter((part) => part !== null).length);

  function choose({ id, invitation }: RoomsListing): void {
    if (id === session.room?.id) online.showRoom();
    else if (invitation === 'or-code') oncode();
    else online.enter({ type: 'join', room: id });
  }
</script>

{#if online.isModern && (session.room?.phase ?? 'finished') === 'finished'}<QuickPanel {session} />{/if}

{#if session.address === null || session.room?.phase === 'finished' || online.unseenCode}
  <div class="card">
    {#if session.address === null}
      <ListRow
        icon={QrCode}
        title={t('online.hosting')}
        detail={t('online.hosting.detail')}
        onclick={() => (sheet = 'share')}
      />
    {/if}
    {#if session.room?.phase === 'finished'}
      <ListRow
        icon={DoorOpen}
        title={t('online.room.return')}
        detail={settingsText(session.room.settings, session.terms)}
        onclick={() => online.showRoom()}
      />
    {/if}
    {#if online.unseenCode}
      <ListRow
        icon={KeyRound}
        title={t('online.recovery.unseen')}
        detail={t('online.renew.detail')}
        onclick={() => (online.recoveryCode = online.unseenCode)}
      />
    {/if}
  </div>
{/if}

{#if session.invitations.length > 0}
  <Section title={t('online.invitations')}>
    <div class="card" aria-live="polite">
      {#each session.invitations as room, index (room.id)}
        <div class="line">
          <RoomRow {room} terms={session.invitationTerms[index]} onclick={() => choose(room)} />
          <IconButton
            icon={X}
            label={t('online.invitation.decline', { name: room.creator.nickname })}
            onclick={() => tell({ type: 'decline-invitation', room: room.id })}
          />
        </div>
      {/each}
    </div>
  </Section>
{/if}

<Heading title={t('online.lobby')}>
  {#snippet action()}
    <Button variant={filters ? 'secondary' : 'quiet'} icon={ListFilter} onclick={() => (sheet = 'filter')}>
      {filters ? t('online.counted', { name: t('online.filter'), number: filters }) : t('online.filter')}
    </Button>
  {/snippet}
  <PagedList
    request={{ type: 'lobby', filter: online.filter, offset: 0 }}
    version={online.lobbyVersion}
    key={(room: RoomsListing) => room.id}
  >
    {#snippet row(room, terms)}<RoomRow
        {room}
        {terms}
        isMine={room.id === session.room?.id}
        onclick={() => choose(room)}
      />{/snippet}
    {#snippet empty()}
      {#if filters}
        <EmptyState icon={ListFilter} title={t('online.lobby.noMatch')}>
          <Button onclick={() => (online.filter = NO_FILTER)}>{t('online.filter.clear')}</Button>
        </EmptyState>
      {:else if online.isModern}
        <p class="muted">{t('online.lobby.empty')}</p>
      {:else}
        <EmptyState icon={DoorOpen} title={t('online.lobby.empty')} text={t('online.lobby.empty.text')} />
      {/if}
    {/snippet}
  </PagedList>
</Heading>

{#if online.isModern}<OpenGames />{/if}

{#if sheet === 'filter'}
  <FilterSheet onclose={() => (sheet = undefined)} />
{:else if sheet === 'share'}
  <ShareSheet onclose={() => (sheet = undefined)} />
{/if}

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
</style>
