<!-- @component Changing a saved server's address, or forgetting it. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { t } from '../../core/i18n';
  import { attempt } from '../../core/notices.svelte';
  import { call } from '../../core/transport';
  import Button from '../../kit/Button.svelte';
  import ConfirmSheet from '../../kit/ConfirmSheet.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import TextForm from '../TextForm.svelte';

  interface Props {
    address: string;
    onchange: () => void;
    onclose: () => void;
  }

  const { address, onchange, onclose }: Props = $props();
  let forgetting = $state(false);

  async function move(to: string): Promise<void> {
    await call('online.readdress', { address, to });
    onchange();
    onclose();
  }
</script>

{#if forgetting}
  <ConfirmSheet
    danger
    title={t('online.forget.title')}
    text={t('online.forget.text')}
    action={t('online.forget')}
    onconfirm={() => attempt(call('online.forget', { address }).then(onchange))}
    {onclose}
  />
{:else}
  <Sheet title={t('online.servers.one')} {onclose}>
    <TextForm
      kind="address"
      label={t('online.address')}
      value={address}
      hint={t('online.readdress.hint')}
      action={t('online.readdress')}
      onsubmit={move}
    >
      <Button icon={Trash} onclick={() => (forgetting = true)}>{t('online.forget')}</Button>
    </TextForm>
  </Sheet>
{/if}
