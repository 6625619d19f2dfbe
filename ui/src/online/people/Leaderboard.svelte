<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { RoomsReply, RoomsStanding, Variant } from '../../core/generated';
  import { formatNumber, t } from '../../core/i18n';
  import { lastGame } from '../../core/usual';
  import EmptyState from '../../kit/EmptyState.svelte';
  import Segmented from '../../kit/Segmented.svelte';
  import { ratedGames } from '../lobby/choices';
  import PagedList from '../PagedList.svelte';
  import { ratingText, recordText } from '../words';
  import PlayerRow from './PlayerRow.svelte';

  let variant = $state<Variant>(lastGame());
  let ownRank = $state<number | null>(null);

  function noteRank(reply: RoomsReply): void {
    if (reply.type === 'leaderboard') ownRank = reply.yourRank;
  }
</script>

<div class="stack">
  <Segmented hideLabel label={t('online.game')} options={ratedGames()} bind:value={variant} />
  {#if ownRank}<p class="muted">{t('online.ranking.yours', { rank: formatNumber(ownRank) })}</p>{/if}
  {#key variant}
    <PagedList
      request={{ type: 'leaderboard', variant, offset: 0 }}
      key={({ player }: RoomsStanding) => player.id}
      onreply={noteRank}
    >
      {#snippet row({ rank, player })}
        {const rating = $derived(player.ratings[variant])}
        <PlayerRow {player} rank={formatNumber(rank)} detail={recordText(rating)}>
          <strong class="figures">{ratingText(rating)}</strong>
        </PlayerRow>
      {/snippet}
      {#snippet empty()}
        <EmptyState icon={Trophy} title={t('online.ranking.empty')} text={t('online.ranking.empty.text')} />
      {/snippet}
    </PagedList>
  {/key}
</div>
