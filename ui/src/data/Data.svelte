<!-- @component Saving and restoring everything that the player has stored. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import History from '@lucide/svelte/icons/history';
  import i18next from 'i18next';
  import { onMount } from 'svelte';
  import type { AutomaticBackup, BackupStatus } from '../core/generated';
  import { formatMoment, t } from '../core/i18n';
  import { attempt, toast } from '../core/notices.svelte';
  import { pickFile } from '../core/platform';
  import { site } from '../core/site';
  import { call, on } from '../core/transport';
  import ListRow from '../kit/ListRow.svelte';
  import { OneAtATime } from '../kit/once.svelte';
  import Screen from '../kit/Screen.svelte';
  import Section from '../kit/Section.svelte';
  import Spinner from '../kit/Spinner.svelte';
  import StorageNote from '../site/StorageNote.svelte';
  import RestoreSheet from './RestoreSheet.svelte';
  import { saveBackup } from './transfer';

  const saving = new OneAtATime();
  let status = $state.raw<BackupStatus>();
  let source = $state.raw<File | AutomaticBackup>();

  async function load(): Promise<void> {
    status = await attempt(call('backup.status', {}));
  }

  async function save(): Promise<void> {
    if (await saving.run(saveBackup)) toast(t('data.saved'));
  }

  /** It tells a backup from before a loss from one after it. */
  function sizeText(bytes: number): string {
    const [unit, size] = bytes < 1e6 ? ['kilobyte', bytes / 1e3] : ['megabyte', bytes / 1e6];
    return size.toLocaleString(i18next.language, { style: 'unit', unit, maximumSignificantDigits: 2 });
  }

  onMount(load);
  $effect(() => on('backup.made', load));
</script>

<Screen title={t('data.title')}>
  <div class="card">
    <ListRow icon={Download} title={t('data.save')} detail={t('data.save.detail')} onclick={save}>
      {#snippet trailing()}{#if saving.busy}<Spinner label={t('app.loading')} />{/if}{/snippet}
    </ListRow>
    <ListRow
      icon={FolderOpen}
      title={t('data.restore')}
      detail={t('data.restore.detail')}
      onclick={async () => (source = await pickFile())}
    />
  </div>
  {#if site}<StorageNote {site} />{/if}
  {#if status}
    <Section title={t('data.automatic')}>
      <p class="muted">{t('data.automatic.text')}</p>
      <div class="card">
        {#each status.automatic as backup (backup.madeAt)}
          <ListRow
            icon={History}
            title={formatMoment(backup.madeAt)}
            detail={sizeText(backup.bytes)}
            onclick={() => (source = backup)}
          />
        {:else}
          <ListRow title={t('data.automatic.none')} />
        {/each}
      </div>
    </Section>
    {#if !site}<p class="muted selectable path">{t('data.folder', { folder: status.folder })}</p>{/if}
  {/if}
</Screen>

{#if source}<RestoreSheet {source} onclose={() => (source = undefined)} />{/if}
