<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { t } from './core/i18n';
  import { startApp } from './core/lifecycle';
  import { toast } from './core/notices.svelte';
  import { router } from './core/router.svelte';
  import { site } from './core/site';
  import { messageOf } from './core/transport';
  import Button from './kit/Button.svelte';
  import EmptyState from './kit/EmptyState.svelte';
  import Notices from './kit/Notices.svelte';
  import TextSize from './kit/TextSize.svelte';
  import Blocked from './site/Blocked.svelte';

  const status = site?.status;
  const obstacle = $derived($status?.obstacle);

  async function start(): Promise<void> {
    await startApp();
    if (site?.hasRestarted) toast(t('site.restarted'), { tone: 'error' });
  }

  const retry = (): void => (site ? site.restart() : location.reload());
</script>

{#await start() then}
  {#if obstacle}
    <Blocked {obstacle} />
  {:else if router.screen}
    {const screen = $derived(router.screen)}
    {#key screen}
      <screen.component {...screen.props} />
    {/key}
  {/if}
{:catch error}
  {#if obstacle}
    <Blocked {obstacle} />
  {:else}
    <main>
      <EmptyState icon={TriangleAlert} title={t('app.cannotStart')} text={messageOf(error)}>
        <Button variant="primary" onclick={retry}>{t('app.retry')}</Button>
      </EmptyState>
    </main>
  {/if}
{/await}
<Notices />
<TextSize />
