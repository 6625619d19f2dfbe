<!-- @component Inviting friends, or anyone on the server. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomsPlayer, RoomsRoom } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { messageOf } from '../../core/transport';
  import Button from '../../kit/Button.svelte';
  import Segmented from '../../kit/Segmented.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { related } from '../people/contacts';
  import PlayerRow from '../people/PlayerRow.svelte';
  import PlayerSearch from '../people/PlayerSearch.svelte';
  import { ask } from '../requests';

  const { room, contacts, onclose }: { room: RoomsRoom; contacts: RoomsPlayer[]; onclose: () => void } =
    $props();

  const friends = $derived(related(contacts, 'friend'));
  let list = $state<'friends' | 'players'>(untrack(() => friends.length) > 0 ? 'friends' : 'players');
  /** Said here, as a toast would be hidden behind the sheet. */
  let failure = $state<string>();

  function send(type: 'invite' | 'cancel-invitation', player: number): void {
    failure = undefined;
    ask({ type, player }).catch((error: unknown) => (failure = messageOf(error)));
  }
</script>

{#snippet action({ id, nickname: name }: RoomsPlayer)}
  {#if room.invited.some((invited) => invited.id === id)}
    <Button
      variant="quiet"
      aria-label={t('online.invite.withdrawName', { name })}
      onclick={() => send('cancel-invitation', id)}
    >
      {t('online.invite.withdraw')}
    </Button>
  {:else if !room.seats.some(({ occupant }) => occupant.type === 'player' && occupant.id === id)}
    <Button aria-label={t('online.invite.name', { name })} onclick={() => send('invite', id)}>
      {t('online.invite')}
    </Button>
  {/if}
{/snippet}

<Sheet title={t('online.invite.title')} {onclose}>
  <p class={failure ? 'error' : 'muted'} aria-live="polite">{failure ?? t('online.invite.text')}</p>
  <Segmented
    hideLabel
    label={t('online.tabs')}
    options={(['friends', 'players'] as const).map((value) => ({ value, label: t(`online.tab.${value}`) }))}
    bind:value={list}
  />
  {#if list === 'players'}
    <PlayerSearch {action} />
  {:else}
    <div>
      {#each friends as player (player.id)}
        <PlayerRow {player}>{@render action(player)}</PlayerRow>
      {:else}
        <p class="muted">{t('online.friends.empty')}</p>
      {/each}
    </div>
  {/if}
</Sheet>
