<!-- @component How safe the web app's data is in this browser. -->
<script lang="ts">
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { t } from '../core/i18n';
  import type { Site } from '../core/site';
  import ListRow from '../kit/ListRow.svelte';
  import Section from '../kit/Section.svelte';

  const { site }: { site: Site } = $props();
  const status = $derived(site.status);
  const promise = $derived($status.isPersistent ? 'granted' : 'notGranted');
</script>

<Section title={t('site.storage')}>
  <div class="card">
    <ListRow
      icon={$status.isPersistent ? ShieldCheck : ShieldAlert}
      title={t(`site.storage.${promise}`)}
      detail={t(`site.storage.${promise}.text`)}
    />
  </div>
  {#if $status.install !== 'installed'}<p class="muted">{t('site.storage.safari')}</p>{/if}
</Section>
