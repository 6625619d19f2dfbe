<!-- @component A player's finished games on this server, newest first. -->
<script lang="ts">
  import type { RoomsGameSummary, Side } from '../../core/generated';
  import { formatDate, signed, t } from '../../core/i18n';
  import { opposite } from '../../game/words';
  import ListRow from '../../kit/ListRow.svelte';
  import PagedList from '../PagedList.svelte';
  import { changeFor, clockText, ratedText } from '../words';

  const { player }: { player: number } = $props();

  function title(game: RoomsGameSummary, side: Side): string {
    const name = game[opposite(side)].player?.nickname ?? t('online.deletedPlayer');
    if (game.ending.type !== 'rated') return t('online.past.calledOff', { name });
    const { winner } = game.ending.outcome;
    return t(`online.past.${winner === side ? 'won' : winner ? 'lost' : 'drew'}`, { name });
  }
</script>

<PagedList request={{ type: 'games', player, offset: 0 }} key={(game: RoomsGameSummary) => game.id}>
  {#snippet row(game, terms)}
    {const side = $derived(game.white.player?.id === player ? 'white' : 'black')}
    <ListRow
      title={title(game, side)}
      detail={[t(`kind.${game.variant}`), clockText(game.time, terms), formatDate(game.endedAt)].join(' · ')}
    >
      {#snippet trailing()}
        {#if terms?.rated === false}<span class="muted">
            {ratedText(false)}
          </span>{:else if game.ending.type === 'rated'}<strong class="figures">
            {signed(changeFor(game.ending, side))}
          </strong>{/if}
      {/snippet}
    </ListRow>
  {/snippet}
  {#snippet empty()}<p class="muted">{t('online.past.empty')}</p>{/snippet}
</PagedList>
