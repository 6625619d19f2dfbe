<!-- @component The wait for a game that starts by itself once both players are there. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import type { RoomsRoom, RoomsTerms } from '../../core/generated';
  import { t } from '../../core/i18n';
  import Button from '../../kit/Button.svelte';
  import EmptyState from '../../kit/EmptyState.svelte';
  import Screen from '../../kit/Screen.svelte';
  import Spinner from '../../kit/Spinner.svelte';
  import { online } from '../online.svelte';
  import Reconnecting from '../Reconnecting.svelte';
  import ShareLink from '../servers/ShareLink.svelte';
  import { settingsText } from '../words';

  const { room, terms }: { room: RoomsRoom; terms: RoomsTerms } = $props();

  const other = $derived(room.seats[1 - room.yourSeat]?.occupant);
  const name = $derived(other?.type === 'player' ? other.nickname : room.invited[0]?.nickname);
</script>

<Screen title={settingsText(room.settings, terms)}>
  <Reconnecting inset />
  {#if name}
    {const title = $derived(t('online.challenge.waiting', { name }))}
    <EmptyState icon={Swords} {title} text={t('online.challenge.text')}><Spinner label={title} /></EmptyState>
  {:else}
    <div class="stack">
      <p>{t('online.challenge.link.text')}</p>
      <ShareLink room={room.code} />
    </div>
  {/if}
  {#snippet footer()}<Button onclick={() => online.leaveRoom()}>{t('app.cancel')}</Button>{/snippet}
</Screen>

<style>
  p {
    text-align: center;
  }
</style>
