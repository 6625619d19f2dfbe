<!-- @component The player's invitations, and the rooms with a free seat. -->
<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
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
  import { tell } from '../requests';
  import ShareSheet from '../servers/ShareSheet.svelte';
  import { settingsText } from '../words';
  import FilterSheet from './FilterSheet.svelte';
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

{#if session.address === null || session.room?.phase === 'finished'}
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
        detail={settingsText(session.room.settings)}
        onclick={() => online.showRoom()}
      />
    {/if}
  </div>
{/if}

{#if session.invitations.length > 0}
  <Section title={t('online.invitations')}>
    <div class="card" aria-live="polite">
      {#each session.invitations as room (room.id)}
        <div class="line">
          <RoomRow {room} onclick={() => choose(room)} />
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

<section class="lobby" aria-labelledby="lobby">
  <div class="line">
    <h2 id="lobby">{t('online.lobby')}</h2>
    <Button variant={filters ? 'secondary' : 'quiet'} icon={ListFilter} onclick={() => (sheet = 'filter')}>
      {filters ? t('online.counted', { name: t('online.filter'), number: filters }) : t('online.filter')}
    </Button>
  </div>
  <PagedList
    request={{ type: 'lobby', filter: online.filter, offset: 0 }}
    version={online.lobbyVersion}
    key={(room: RoomsListing) => room.id}
  >
    {#snippet row(room)}<RoomRow
        {room}
        isMine={room.id === session.room?.id}
        onclick={() => choose(room)}
      />{/snippet}
    {#snippet empty()}
      {#if filters}
        <EmptyState icon={ListFilter} title={t('online.lobby.noMatch')}>
          <Button onclick={() => (online.filter = NO_FILTER)}>{t('online.filter.clear')}</Button>
        </EmptyState>
      {:else}
        <EmptyState icon={DoorOpen} title={t('online.lobby.empty')} text={t('online.lobby.empty.text')} />
      {/if}
    {/snippet}
  </PagedList>
</section>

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
  .lobby {
    display: grid;
    gap: var(--space-1);
    margin-top: calc(-1 * var(--space-3));
  }
</style>
