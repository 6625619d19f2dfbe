<!-- @component Where to play: on this device, on a friend's, or on a saved server. -->
<script lang="ts">
  import EllipsisVertical from '@lucide/svelte/icons/ellipsis-vertical';
  import Link from '@lucide/svelte/icons/link';
  import RadioTower from '@lucide/svelte/icons/radio-tower';
  import ScanLine from '@lucide/svelte/icons/scan-line';
  import Server from '@lucide/svelte/icons/server';
  import { onMount } from 'svelte';
  import type { OnlineServer } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { attempt } from '../../core/notices.svelte';
  import { site } from '../../core/site';
  import { call } from '../../core/transport';
  import IconButton from '../../kit/IconButton.svelte';
  import ListRow from '../../kit/ListRow.svelte';
  import Screen from '../../kit/Screen.svelte';
  import Section from '../../kit/Section.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { siteAddress, siteHasRooms } from '../../site/own-rooms';
  import { online } from '../online.svelte';
  import TextForm from '../TextForm.svelte';
  import ScanSheet from './ScanSheet.svelte';
  import ServerSheet from './ServerSheet.svelte';

  let servers = $state.raw<OnlineServer[]>([]);
  let sheet = $state<'address' | 'scan'>();
  let managed = $state<string>();
  /** The server that the web app came from, if it has rooms. */
  let siteServer = $state<string>();

  const own = $derived(servers.find((server) => server.address === null));
  const saved = $derived(servers.flatMap(({ address, ...rest }) => (address ? [{ address, ...rest }] : [])));

  async function load(): Promise<void> {
    servers = (await attempt(call('online.servers', {}))) ?? [];
  }

  async function join(text: string): Promise<void> {
    await online.follow(await call('online.readLink', { text }));
  }

  async function findSiteServer(): Promise<void> {
    if (site && (await siteHasRooms()))
      siteServer = (await attempt(call('online.readLink', { text: siteAddress() })))?.address;
  }

  onMount(load);
  onMount(findSiteServer);
</script>

{#snippet seat(server?: { seated: boolean })}
  {#if server?.seated}<span class="badge">{t('online.servers.seated')}</span>{/if}
{/snippet}

<Screen title={t('home.online')}>
  {#if saved.length > 0}
    <Section title={t('online.servers.saved')}>
      <div class="card">
        {#each saved as server (server.address)}
          <div class="server">
            <ListRow
              icon={Server}
              title={server.address}
              detail={server.nickname ?? t('online.servers.noAccount')}
              onclick={() => online.connect(server.address)}
            >
              {#snippet trailing()}{@render seat(server)}{/snippet}
            </ListRow>
            <IconButton
              icon={EllipsisVertical}
              label={t('online.servers.manage', { address: server.address })}
              onclick={() => (managed = server.address)}
            />
          </div>
        {/each}
      </div>
    </Section>
  {/if}
  {#if !site}
    <Section title={t('online.servers.nearby')}>
      <div class="card">
        <ListRow
          icon={RadioTower}
          title={t('online.host')}
          detail={t('online.host.detail')}
          onclick={() => online.connect(null)}
        >
          {#snippet trailing()}{@render seat(own)}{/snippet}
        </ListRow>
      </div>
    </Section>
  {/if}
  <Section title={t('online.servers.join')}>
    <div class="card">
      <ListRow
        icon={ScanLine}
        title={t('online.scan')}
        detail={t('online.scan.detail')}
        onclick={() => (sheet = 'scan')}
      />
      <ListRow
        icon={Link}
        title={t('online.address.enter')}
        detail={t(site ? 'site.address.detail' : 'online.address.detail')}
        onclick={() => (sheet = 'address')}
      />
      <!-- Last, so that its late arrival moves no other row. -->
      {#if siteServer && !saved.some(({ address }) => address === siteServer)}
        {const address = $derived(siteServer)}
        <ListRow
          icon={Server}
          title={t('site.rooms')}
          detail={address}
          onclick={() => online.connect(address)}
        />
      {/if}
    </div>
  </Section>
  {#if site}<p class="muted">{t('site.noHosting')}</p>{/if}
  <p class="muted">{t('online.servers.privacy')}</p>
</Screen>

{#if sheet === 'address'}
  <Sheet title={t('online.address.enter')} onclose={() => (sheet = undefined)}>
    <TextForm
      kind="address"
      label={t('online.address')}
      placeholder={site ? 'rooms.example.org' : '192.168.1.5:7878'}
      action={t('online.connect')}
      onsubmit={join}
    />
  </Sheet>
{:else if sheet === 'scan'}
  <ScanSheet onscan={join} onclose={() => (sheet = undefined)} />
{:else if managed}
  <ServerSheet address={managed} onchange={load} onclose={() => (managed = undefined)} />
{/if}

<style>
  .server {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
</style>
