<!-- @component Entering a room by its code, typed or scanned. -->
<script lang="ts">
  import ScanLine from '@lucide/svelte/icons/scan-line';
  import { t } from '../../core/i18n';
  import { router } from '../../core/router.svelte';
  import { call } from '../../core/transport';
  import Button from '../../kit/Button.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { online } from '../online.svelte';
  import ScanSheet from '../servers/ScanSheet.svelte';
  import TextForm from '../TextForm.svelte';

  const { onclose }: { onclose: () => void } = $props();
  let scanning = $state(false);

  async function followLink(text: string): Promise<void> {
    const { current, room } = await call('online.readLink', { text });
    if (!current) router.go(`/online/join?link=${encodeURIComponent(text)}`);
    else if (room) await online.takeSeat({ type: 'join-by-code', code: room });
  }

  function join(text: string): Promise<void> {
    return text.includes('://') ? followLink(text) : online.takeSeat({ type: 'join-by-code', code: text });
  }
</script>

{#if scanning}
  <ScanSheet onscan={followLink} {onclose} />
{:else}
  <Sheet title={t('online.code.enter')} {onclose}>
    <TextForm
      kind="code"
      label={t('online.code')}
      hint={t('online.code.hint')}
      action={t('online.join')}
      onsubmit={join}
    >
      <Button icon={ScanLine} onclick={() => (scanning = true)}>{t('online.scan.short')}</Button>
    </TextForm>
  </Sheet>
{/if}
