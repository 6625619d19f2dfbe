<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { t } from './core/i18n';
  import { startApp } from './core/lifecycle';
  import { router } from './core/router.svelte';
  import { messageOf } from './core/transport';
  import Button from './kit/Button.svelte';
  import EmptyState from './kit/EmptyState.svelte';
  import Notices from './kit/Notices.svelte';
</script>

{#await startApp() then}
  {#if router.screen}
    {const screen = $derived(router.screen)}
    {#key screen}
      <screen.component {...screen.props} />
    {/key}
  {/if}
{:catch error}
  <main>
    <EmptyState icon={TriangleAlert} title={t('app.cannotStart')} text={messageOf(error)}>
      <Button variant="primary" onclick={() => location.reload()}>{t('app.retry')}</Button>
    </EmptyState>
  </main>
{/await}
<Notices />
