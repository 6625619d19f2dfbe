<!-- @component What can be done about another player: befriending and blocking, and the undoing of each. -->
<script lang="ts">
  import type { RoomsPlayer } from '../../core/generated';
  import { t } from '../../core/i18n';
  import Button from '../../kit/Button.svelte';
  import ConfirmSheet from '../../kit/ConfirmSheet.svelte';
  import { tell } from '../requests';
  import { relationOf } from './contacts';

  const { player, contacts }: { player: RoomsPlayer; contacts: RoomsPlayer[] } = $props();

  const NEXT_STEP = {
    stranger: 'add-friend',
    'request-received': 'add-friend',
    'request-sent': 'remove-friend',
    friend: 'remove-friend',
    blocked: 'unblock',
  } as const;
  let blocking = $state(false);
  const relation = $derived(relationOf(player, contacts));
</script>

{#if relation !== 'you'}
  {const type = $derived(NEXT_STEP[relation])}
  <div class="row">
    {#if relation !== 'blocked'}<Button onclick={() => (blocking = true)}>{t('online.block')}</Button>{/if}
    <Button
      variant={type === 'add-friend' ? 'primary' : 'secondary'}
      onclick={() => tell({ type, player: player.id })}
    >
      {t(`online.step.${relation}`)}
    </Button>
  </div>
{/if}

{#if blocking}
  <ConfirmSheet
    danger
    title={t('online.block.title', { name: player.nickname })}
    text={t('online.block.text')}
    action={t('online.block')}
    onconfirm={() => tell({ type: 'block', player: player.id })}
    onclose={() => (blocking = false)}
  />
{/if}
