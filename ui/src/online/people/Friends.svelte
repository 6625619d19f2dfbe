<!-- @component Requests to answer, friends with those online first, requests sent, and blocked players. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Swords from '@lucide/svelte/icons/swords';
  import Users from '@lucide/svelte/icons/users';
  import X from '@lucide/svelte/icons/x';
  import type { RoomsPlayer } from '../../core/generated';
  import { t } from '../../core/i18n';
  import Button from '../../kit/Button.svelte';
  import EmptyState from '../../kit/EmptyState.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import Section from '../../kit/Section.svelte';
  import { online } from '../online.svelte';
  import ChallengeSheet from '../quick/ChallengeSheet.svelte';
  import { tell } from '../requests';
  import { related } from './contacts';
  import PlayerRow from './PlayerRow.svelte';

  const { contacts }: { contacts: RoomsPlayer[] } = $props();

  const GROUPS = ['request-received', 'friend', 'request-sent', 'blocked'] as const;
  let challenged = $state.raw<RoomsPlayer>();
</script>

{#each GROUPS as relation (relation)}
  {const players = $derived(related(contacts, relation))}
  {#if players.length > 0}
    <Section title={t(`online.friends.${relation}`)}>
      <div class="card">
        {#each players as player (player.id)}
          {const name = $derived(player.nickname)}
          <PlayerRow {player} detail={t(`online.presence.${player.presence}`)}>
            {#if relation === 'request-received'}
              <IconButton
                icon={X}
                label={t('online.friends.declineFrom', { name })}
                onclick={() => tell({ type: 'remove-friend', player: player.id })}
              />
              <IconButton
                icon={Check}
                label={t('online.friends.acceptFrom', { name })}
                onclick={() => tell({ type: 'add-friend', player: player.id })}
              />
            {:else if relation === 'friend' && player.presence !== 'offline' && online.isModern}
              <IconButton
                icon={Swords}
                label={t('online.challenge.name', { name })}
                onclick={() => (challenged = player)}
              />
            {/if}
          </PlayerRow>
        {/each}
      </div>
    </Section>
  {/if}
{/each}

{#if contacts.length === 0}
  <EmptyState icon={Users} title={t('online.friends.empty')} text={t('online.friends.empty.text')}>
    <Button onclick={() => (online.tab = 'players')}>{t('online.search')}</Button>
  </EmptyState>
{/if}

{#if challenged}<ChallengeSheet player={challenged} onclose={() => (challenged = undefined)} />{/if}
