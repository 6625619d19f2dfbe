<!-- @component Every other player on the server, narrowed by nickname. -->
<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import type { Snippet } from 'svelte';
  import type { RoomsPlayer } from '../../core/generated';
  import { t } from '../../core/i18n';
  import EmptyState from '../../kit/EmptyState.svelte';
  import Toggle from '../../kit/Toggle.svelte';
  import PagedList from '../PagedList.svelte';
  import PlayerRow from './PlayerRow.svelte';

  const { action }: { action: Snippet<[player: RoomsPlayer]> } = $props();

  const LONGEST_NICKNAME = 20;
  let search = $state('');
  let onlineOnly = $state(false);
</script>

<div class="stack">
  <input
    class="field"
    type="search"
    aria-label={t('online.search')}
    placeholder={t('online.search')}
    maxlength={LONGEST_NICKNAME}
    autocomplete="off"
    bind:value={search}
  />
  <Toggle label={t('online.search.onlineOnly')} bind:checked={onlineOnly} />
  <PagedList
    request={{ type: 'players', search: search.trim(), onlineOnly, offset: 0 }}
    key={(player: RoomsPlayer) => player.id}
  >
    {#snippet row(player)}<PlayerRow {player}>{@render action(player)}</PlayerRow>{/snippet}
    {#snippet empty()}<EmptyState icon={SearchX} title={t('online.search.empty')} />{/snippet}
  </PagedList>
</div>
