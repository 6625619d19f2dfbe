<!-- @component The games that anyone may watch. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import type { RoomsOpenGame } from '../../core/generated';
  import { t } from '../../core/i18n';
  import ListRow from '../../kit/ListRow.svelte';
  import Heading from '../lobby/Heading.svelte';
  import { online } from '../online.svelte';
  import PagedList from '../PagedList.svelte';
  import { openGameText, ratingText } from '../words';
</script>

<Heading title={t('online.watch')}>
  <PagedList
    request={{ type: 'open-games', offset: 0 }}
    version={online.lobbyVersion}
    key={(game: RoomsOpenGame) => game.id}
  >
    {#snippet row(game)}
      <ListRow
        icon={Eye}
        title={game.players
          .map(([{ nickname }, rating]) => `${nickname}\u00a0(${ratingText(rating)})`)
          .join(' – ')}
        detail={openGameText(game)}
        href={game.room === online.session?.room?.id ? '#/online/room' : `#/online/watch/${game.room}`}
      />
    {/snippet}
    {#snippet empty()}<p class="muted">{t('online.watch.empty')}</p>{/snippet}
  </PagedList>
</Heading>
