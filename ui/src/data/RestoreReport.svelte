<script lang="ts">
  import type { BackupReport } from '../core/generated';
  import { counted, t } from '../core/i18n';

  const { report }: { report: BackupReport } = $props();
</script>

<div role="status">
  {#if report.games + report.rounds === 0}<p>{t('data.restored.nothing')}</p>{/if}
  {#if report.games > 0}<p>{t('data.restored.games', counted(report.games))}</p>{/if}
  {#if report.rounds > 0}<p>{t('data.restored.rounds', counted(report.rounds))}</p>{/if}
  {#if report.skipped > 0}
    <p class="error">
      {t('data.restored.skipped', { ...counted(report.skipped), line: report.firstSkippedLine ?? 0 })}
    </p>
  {/if}
  {#if !report.complete}<p class="error">{t('data.restored.incomplete')}</p>{/if}
</div>
