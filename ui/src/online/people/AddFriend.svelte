<!-- @component Beside a player in a list: the way to befriend them, or how far that has come. -->
<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { RoomsPlayer } from '../../core/generated';
  import { t } from '../../core/i18n';
  import IconButton from '../../kit/IconButton.svelte';
  import { tell } from '../requests';
  import { relationOf } from './contacts';

  const { player, contacts }: { player: RoomsPlayer; contacts: RoomsPlayer[] } = $props();

  const relation = $derived(relationOf(player, contacts));
</script>

{#if relation === 'stranger' || relation === 'request-received'}
  <IconButton
    icon={UserPlus}
    label={t('online.friends.addName', { name: player.nickname })}
    onclick={() => tell({ type: 'add-friend', player: player.id })}
  />
{:else if relation !== 'you'}
  <span class="badge">{t(`online.relation.${relation}`)}</span>
{/if}
