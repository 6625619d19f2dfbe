<!-- @component Shows a new recovery code. The server keeps only its hash, so this is the one chance to note it. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { t } from '../../core/i18n';
  import Button from '../../kit/Button.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { copy } from '../copy';
  import { online } from '../online.svelte';

  const close = (): void => online.dismissRecoveryCode();

  /** A game that begins closes the sheet too, so only Done says that the code was noted. */
  function finish(): void {
    online.unseenCode = undefined;
    close();
  }
</script>

{#if online.recoveryCode}
  {const code = $derived(online.recoveryCode)}
  <Sheet title={t('online.recovery')} onclose={close}>
    <p>{t('online.recovery.text')}</p>
    <p class="code selectable figures">{code}</p>
    <div class="row">
      <Button icon={Copy} onclick={() => copy(code)}>{t('online.copy')}</Button>
      <Button variant="primary" onclick={finish}>{t('library.done')}</Button>
    </div>
  </Sheet>
{/if}

<style>
  .code {
    padding: var(--space-3) var(--space-1);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: var(--text-l);
    font-weight: 650;
    text-align: center;
  }
</style>
