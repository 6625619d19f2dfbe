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
  import { online } from '../online.svelte';
  import QuickGames from '../quick/QuickGames.svelte';
  import TextForm from '../TextForm.svelte';
  import { findOwnServer } from './own-server';
  import ScanSheet from './ScanSheet.svelte';
  import ServerSheet from './ServerSheet.svelte';

  /** For the site to say whether it has rooms, on a poor connection. */
  const PATIENCE_MS = 700;
  let servers = $state.raw<OnlineServer[]>([]);
  let sheet = $state<'address' | 'scan'>();
  let managed = $state<string>();
  let ownServer = $state.raw<Awaited<ReturnType<typeof findOwnServer>>>();
  let isLoaded = $state(false);

  const own = $derived(servers.find((server) => server.address === null));
  const saved = $derived(servers.flatMap(({ address, ...rest }) => (address ? [{ address, ...rest }] : [])));

  /** Where a quick game is played: the server last used, or else the app's own. */
  const atHand = $derived(
    [...saved.map(({ address }) => address), ownServer?.address].find(
      (address) => !saved.some((server) => server.address === address && server.revision === 0),
    ),
  );

  async function load(): Promise<void> {
    servers = (await attempt(call('online.servers', {}))) ?? [];
  }

  async function join(text: string): Promise<void> {
    await online.follow(await call('online.readLink', { text }));
  }

  // The rows wait for the quick games above them, so that nothing shifts under a finger.
  onMount(async () => {
    const found = findOwnServer().then((server) => (ownServer = server));
    await Promise.all([
      load(),
      Promise.race([found, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]),
    ]);
    isLoaded = true;
  });
</script>

{#snippet seat(server?: { seated: boolean })}
  {#if server?.seated}<span class="badge">{t('online.servers.seated')}</span>{/if}
{/snippet}

<Screen title={t('home.online')}>
  {#if isLoaded}{@render ways()}{/if}
</Screen>

{#snippet ways()}
  {#if atHand}
    <Section title={t('online.quick')}>
      <QuickGames onchoose={(game) => online.seek(game, atHand)} />
      <p class="muted">{t('online.quick.at', { address: atHand })}</p>
    </Section>
  {/if}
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
      {#if ownServer && !saved.some(({ address }) => address === ownServer?.address)}
        {const address = $derived(ownServer.address)}
        <ListRow
          icon={Server}
          title={t(ownServer.isBuiltIn ? 'online.servers.builtIn' : 'site.rooms')}
          detail={address}
          onclick={() => online.connect(address)}
        />
      {/if}
    </div>
  </Section>
  {#if site}<p class="muted">{t('site.noHosting')}</p>{/if}
  <p class="muted">{t('online.servers.privacy')}</p>
{/snippet}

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
  p {
    overflow-wrap: anywhere;
  }
  .server {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
</style>
