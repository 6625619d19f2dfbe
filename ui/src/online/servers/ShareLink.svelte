<!-- @component How a friend gets here: a QR code, the address, and a link to send. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Share from '@lucide/svelte/icons/share-2';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { onMount } from 'svelte';
  import type { OnlineShare } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { canShare, shareText } from '../../core/native';
  import { attempt } from '../../core/notices.svelte';
  import { site } from '../../core/site';
  import { call } from '../../core/transport';
  import Button from '../../kit/Button.svelte';
  import EmptyState from '../../kit/EmptyState.svelte';
  import Segmented from '../../kit/Segmented.svelte';
  import { siteAddress } from '../../site/own-rooms';
  import { copy } from '../copy';
  import { online } from '../online.svelte';
  import QrCode from './QrCode.svelte';

  const { room }: { room: string | null } = $props();

  let shares = $state.raw<OnlineShare[]>();
  let chosen = $state(0);
  const share = $derived(shares?.[chosen]);

  async function load(): Promise<void> {
    shares = await attempt(call('online.share', { room, web: true, page: site && siteAddress() }));
  }

  onMount(load);
</script>

{#if shares && share}
  <QrCode rows={share.qr} label={t('online.share.qr')} />
  <dl class="selectable">
    <div>
      <dt class="muted">{t('online.share.address')}</dt>
      <dd>{share.address}</dd>
    </div>
    {#if room}<div>
        <dt class="muted">{t('online.code')}</dt>
        <dd>{room}</dd>
      </div>{/if}
  </dl>
  {#if shares.length > 1}
    <Segmented
      label={t('online.share.network')}
      options={shares.map(({ address }, value) => ({ value, label: address }))}
      columns={2}
      bind:value={chosen}
    />
  {/if}
  {#if online.session?.address === null}<p class="muted">{t('online.share.sameNetwork')}</p>{/if}
  <div class="row">
    <Button variant={canShare ? 'secondary' : 'primary'} icon={Copy} onclick={() => copy(share.link)}>
      {t('online.share.copy')}
    </Button>
    {#if canShare}<Button variant="primary" icon={Share} onclick={() => attempt(shareText(share.link))}>
        {t('app.share')}
      </Button>{/if}
  </div>
{:else if shares}
  <EmptyState icon={WifiOff} title={t('online.share.noNetwork')} text={t('online.share.noNetwork.text')}>
    <Button onclick={load}>{t('app.retry')}</Button>
  </EmptyState>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2) var(--space-5);
    margin: 0;
  }
  dd {
    margin: 0;
    font-size: var(--text-l);
    font-weight: 650;
    overflow-wrap: anywhere;
  }
  dl,
  p {
    text-align: center;
  }
</style>
