<!-- @component News that a damaged database was set aside, with the offer to get its contents back. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { BackupReport } from '../core/generated';
  import { formatMoment, t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import Button from '../kit/Button.svelte';
  import EmptyState from '../kit/EmptyState.svelte';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import { OneAtATime } from '../kit/once.svelte';
  import Screen from '../kit/Screen.svelte';
  import RestoreReport from './RestoreReport.svelte';
  import { adoptRestoredSettings } from './transfer';

  const work = new OneAtATime();
  let report = $state.raw<BackupReport>();

  async function finish(): Promise<void> {
    router.go('/', { replace: true });
    await attempt(call('backup.dismissDamage', {}).then(adoptRestoredSettings));
  }
</script>

{#await call('backup.status', {}) then { damage }}
  <Screen title={t('data.title')}>
    {#if damage && !report}
      <EmptyState
        icon={TriangleAlert}
        title={t('data.damage')}
        text={damage.backupMadeAt === null
          ? t('data.damage.noBackup')
          : t('data.damage.backup', { time: formatMoment(damage.backupMadeAt) })}
      >
        <Button
          variant="primary"
          disabled={work.busy}
          onclick={async () => (report = await work.run(() => call('backup.recover', {})))}
        >
          {t(work.busy ? 'data.restoring' : 'data.damage.recover')}
        </Button>
        <Button variant="quiet" disabled={work.busy} onclick={finish}>{t('data.damage.dismiss')}</Button>
      </EmptyState>
      <p class="muted selectable path">{t('data.damage.folder', { folder: damage.folder })}</p>
    {:else}
      <EmptyState icon={CircleCheck} title={t('data.damage.over')}>
        {#if report}<RestoreReport {report} />{/if}
        <Button variant="primary" onclick={finish}>{t('app.home')}</Button>
      </EmptyState>
    {/if}
  </Screen>
{:catch error}
  <FailedScreen {error} />
{/await}
