<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { t } from '../../core/i18n';
  import { attempt } from '../../core/notices.svelte';
  import ConfirmSheet from '../../kit/ConfirmSheet.svelte';
  import ListRow from '../../kit/ListRow.svelte';
  import Screen from '../../kit/Screen.svelte';
  import { online } from '../online.svelte';
  import { tell } from '../requests';
  import SignedIn from '../SignedIn.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import RecoveryCodeSheet from './RecoveryCodeSheet.svelte';

  let asking = $state<'renew' | 'delete'>();

  const DEEDS = {
    renew: () => attempt(online.getRecoveryCode({ type: 'new-recovery-code' })),
    delete: () => tell({ type: 'delete-account' }),
  };
</script>

<SignedIn>
  {#snippet children(session, me)}
    <Screen title={t('online.account')}>
      <div class="card"><PlayerRow player={me} /></div>
      <div class="card">
        <ListRow
          icon={KeyRound}
          title={t('online.renew')}
          detail={t('online.renew.detail')}
          onclick={() => (asking = 'renew')}
        />
        <ListRow danger icon={Trash} title={t('online.delete')} onclick={() => (asking = 'delete')} />
      </div>
      {#if session.address !== null && !session.encrypted}<p class="muted">{t('online.unencrypted')}</p>{/if}
    </Screen>
  {/snippet}
</SignedIn>

{#if asking}
  <ConfirmSheet
    danger={asking === 'delete'}
    title={t(`online.${asking}`)}
    text={t(`online.${asking}.text`)}
    action={t(`online.${asking}`)}
    onconfirm={DEEDS[asking]}
    onclose={() => (asking = undefined)}
  />
{/if}
<RecoveryCodeSheet />
