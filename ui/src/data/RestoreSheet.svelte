<!-- @component Restores a file or an automatic backup, once the player has agreed, and says what came of it. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { AutomaticBackup, BackupReport } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { call, messageOf } from '../core/transport';
  import Button from '../kit/Button.svelte';
  import Progress from '../kit/Progress.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import RestoreReport from './RestoreReport.svelte';
  import { adoptRestoredSettings, restoreFile } from './transfer';

  const { source, onclose }: { source: File | AutomaticBackup; onclose: () => void } = $props();

  const cancel = new AbortController();
  let percent = $state<number>();
  let report = $state.raw<BackupReport>();
  let failure = $state<string>();

  onDestroy(() => {
    cancel.abort();
    if (percent !== undefined) void attempt(adoptRestoredSettings());
  });

  async function restore(): Promise<void> {
    percent = 0;
    try {
      report = await ('madeAt' in source
        ? call('backup.restoreAutomatic', { madeAt: source.madeAt })
        : restoreFile(source, cancel.signal, (share) => (percent = Math.round(100 * share))));
    } catch (error) {
      failure = messageOf(error);
    }
  }
</script>

<Sheet title={t('data.restore')} {onclose}>
  {#if report || failure}
    {#if report}<RestoreReport {report} />{:else}<p class="error" role="alert">{failure}</p>{/if}
    <Button variant="primary" onclick={() => onclose()}>{t('library.done')}</Button>
  {:else if percent === undefined}
    <p>{t('data.restore.text')}</p>
    <Button variant="primary" onclick={restore}>{t('data.restore.confirm')}</Button>
  {:else}
    <Progress label={t('data.restoring')} {percent} oncancel={() => cancel.abort()} />
  {/if}
</Sheet>
