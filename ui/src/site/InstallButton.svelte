<!-- @component Puts the web app on the home screen: by the browser's prompt, or by showing its steps. -->
<script lang="ts">
  import ArrowDownToLine from '@lucide/svelte/icons/arrow-down-to-line';
  import Check from '@lucide/svelte/icons/check';
  import EllipsisVertical from '@lucide/svelte/icons/ellipsis-vertical';
  import Share from '@lucide/svelte/icons/share';
  import SquarePlus from '@lucide/svelte/icons/square-plus';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import type { Site } from '../core/site';
  import Button from '../kit/Button.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Sheet from '../kit/Sheet.svelte';

  const STEPS = {
    'share-sheet': [
      [Share, 'site.install.share'],
      [SquarePlus, 'site.install.addToHome'],
      [Check, 'site.install.open'],
    ],
    menu: [
      [EllipsisVertical, 'site.install.menu'],
      [SquarePlus, 'site.install.choose'],
    ],
  } as const;

  const { site }: { site: Site } = $props();
  const status = $derived(site.status);
  let way = $state<keyof typeof STEPS>();

  function install(): void {
    if ($status.install === 'prompt') void attempt(site.install());
    else way = $status.install === 'share-sheet' ? 'share-sheet' : 'menu';
  }
</script>

{#if $status.install !== 'installed'}
  <Button icon={ArrowDownToLine} onclick={install}>{t('site.install')}</Button>
{/if}

{#if way}
  <Sheet title={t('site.install.title')} onclose={() => (way = undefined)}>
    <p>{t('site.install.text')}</p>
    <ol>
      {#each STEPS[way] as [icon, step] (step)}<li><ListRow {icon} title={t(step)} /></li>{/each}
    </ol>
    <p class="muted">{t(way === 'menu' ? 'site.install.noMenu' : 'site.install.apart')}</p>
  </Sheet>
{/if}

<style>
  ol {
    padding: 0;
    list-style: none;
  }
</style>
