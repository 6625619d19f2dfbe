<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import type { RoomsListing, RoomsTerms } from '../../core/generated';
  import { t } from '../../core/i18n';
  import ListRow from '../../kit/ListRow.svelte';
  import Token from '../room/Token.svelte';
  import { ratingText, settingsText } from '../words';

  interface Props {
    room: RoomsListing;
    terms?: RoomsTerms;
    isMine?: boolean;
    onclick: () => void;
  }

  const { room, terms, isMine = false, onclick }: Props = $props();

  const { creator, creatorRating, settings, invitation, freeSeats } = $derived(room);
  const seats = $derived(
    settings.game === 'cards' ? ` · ${t('online.freeSeats', { count: freeSeats })}` : '',
  );
</script>

<ListRow
  title={creatorRating ? `${creator.nickname} (${ratingText(creatorRating)})` : creator.nickname}
  detail={settingsText(settings, terms) + seats}
  onclick={isMine || freeSeats > 0 ? onclick : undefined}
>
  {#snippet leading()}<Token game={settings.game} seat={0} />{/snippet}
  {#snippet trailing()}
    {#if isMine}
      <span class="badge">{t('online.lobby.yours')}</span>
    {:else if freeSeats === 0}
      <span class="muted">{t('online.lobby.full')}</span>
    {:else if invitation === 'held' || invitation === 'not-needed'}
      <span class="badge">{t(terms?.kind === 'challenge' ? 'online.challenge.accept' : 'online.join')}</span>
    {:else}
      <span class="locked muted"><Lock size={16} />{t(`online.lobby.${invitation}`)}</span>
    {/if}
  {/snippet}
</ListRow>

<style>
  .locked {
    display: grid;
    justify-items: center;
    max-width: 5.5em;
    font-size: var(--text-xs);
    line-height: 1.2;
    text-align: center;
  }
</style>
