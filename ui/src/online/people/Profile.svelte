<script lang="ts">
  import type { Variant } from '../../core/generated';
  import { formatDate, t } from '../../core/i18n';
  import { lastGame } from '../../core/usual';
  import FailedScreen from '../../kit/FailedScreen.svelte';
  import Screen from '../../kit/Screen.svelte';
  import Section from '../../kit/Section.svelte';
  import Segmented from '../../kit/Segmented.svelte';
  import Spinner from '../../kit/Spinner.svelte';
  import { ratedGames } from '../lobby/choices';
  import { ask } from '../requests';
  import SignedIn from '../SignedIn.svelte';
  import PastGames from './PastGames.svelte';
  import RatingCard from './RatingCard.svelte';
  import Relationship from './Relationship.svelte';

  const { id }: { id: string } = $props();

  let variant = $state<Variant>(lastGame());
</script>

<SignedIn>
  {#snippet children(session)}
    {#await ask<'profile'>({ type: 'profile', player: Number(id) })}
      <Screen title={t('app.loading')}><Spinner label={t('app.loading')} /></Screen>
    {:then { profile }}
      {const { player, joinedAt } = profile}
      <Screen title={player.nickname}>
        <div class="stack">
          <p class="muted">
            {t(`online.presence.${player.presence}`)} · {t('online.joined', { date: formatDate(joinedAt) })}
          </p>
          <Relationship {player} contacts={session.contacts} />
          <Segmented hideLabel label={t('online.game')} options={ratedGames()} bind:value={variant} />
          <RatingCard rating={player.ratings[variant]} history={profile[`${variant}History`]} />
        </div>
        <Section title={t('online.past')}><PastGames player={player.id} /></Section>
      </Screen>
    {:catch error}
      <FailedScreen {error} />
    {/await}
  {/snippet}
</SignedIn>
