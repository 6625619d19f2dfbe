<!-- @component Stands in for a screen whose content could not be loaded. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { t } from '../core/i18n';
  import { messageOf } from '../core/transport';
  import Button from './Button.svelte';
  import EmptyState from './EmptyState.svelte';
  import Screen from './Screen.svelte';

  const { error }: { error: unknown } = $props();
</script>

<Screen title={t('app.name')}>
  <EmptyState icon={TriangleAlert} title={t('app.cannotOpen')} text={messageOf(error)}>
    <Button href="#/">{t('app.home')}</Button>
  </EmptyState>
</Screen>
