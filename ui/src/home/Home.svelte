<script lang="ts">
  import Cpu from '@lucide/svelte/icons/cpu';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import SettingsIcon from '@lucide/svelte/icons/settings';
  import SquarePen from '@lucide/svelte/icons/square-pen';
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import Users from '@lucide/svelte/icons/users';
  import { untrack } from 'svelte';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { router } from '../core/router.svelte';
  import { site } from '../core/site';
  import { variants } from '../core/usual';
  import logo from '../icon.svg';
  import { followToday } from '../kit/calendar.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Section from '../kit/Section.svelte';
  import { libraryChanges } from '../library/changes.svelte';
  import OnlineReminder, { findReminder, type Reminder } from '../online/OnlineReminder.svelte';
  import InstallButton from '../site/InstallButton.svelte';
  import SiteNews from '../site/SiteNews.svelte';
  import GameTile from './GameTile.svelte';
  import Today, { findAgenda, type Agenda } from './Today.svelte';

  const PLACES = [
    { name: 'puzzles', icon: Puzzle },
    { name: 'online', icon: Users },
    { name: 'practice', icon: GraduationCap },
    { name: 'progress', icon: TrendingUp },
    { name: 'library', icon: LibraryBig },
    { name: 'analysis', icon: Cpu },
    { name: 'editor', icon: SquarePen },
  ] as const;

  let shown = $state.raw<[Agenda, Reminder]>();
  let loads = 0;

  async function load(): Promise<void> {
    const mine = ++loads;
    const found = await Promise.all([findAgenda(), attempt(findReminder())]);
    if (mine === loads) shown = found;
  }

  followToday(load);
  $effect(() => {
    void libraryChanges.count;
    untrack(() => void load());
  });
</script>

<svelte:head><title>{t('app.name')}</title></svelte:head>

<main>
  <div class="column">
    <header>
      <img src={logo} alt="" width="32" height="32" />
      <h1>{t('app.name')}</h1>
      {#if site}<InstallButton {site} />{/if}
      <IconButton icon={SettingsIcon} label={t('home.settings')} onclick={() => router.go('/settings')} />
    </header>
    <!-- Everything waits for the games, so that nothing shifts under a finger when they come. -->
    {#if shown}
      {const [agenda, reminder] = $derived(shown)}
      <div class="first">
        <div class="stack">
          {#if site}<SiteNews {site} isInRoom={reminder === 'room' || reminder === 'seek'} />{/if}
          <OnlineReminder {reminder} />
          <Today {...agenda} />
        </div>

        <Section title={t('home.play')}>
          <div class="tiles">
            {#each variants() as kind (kind)}<GameTile {kind} href="#/new/{kind}" />{/each}
            <GameTile kind="cards" href="#/cards" />
            <GameTile kind="memory" href="#/memory" />
          </div>
        </Section>
      </div>

      <nav class="card" aria-label={t('home.more')}>
        {#each PLACES as { name, icon } (name)}
          <ListRow {icon} title={t(`home.${name}`)} detail={t(`home.${name}.detail`)} href="#/{name}" />
        {/each}
      </nav>
    {/if}
  </div>
</main>

<style>
  main {
    height: 100%;
    overflow-y: auto;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    max-width: 840px;
    margin: 0 auto;
    padding: var(--space-3) var(--space-4) var(--space-5);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-3);
    margin: 0 calc(-1 * var(--space-2)) calc(-1 * var(--space-2)) 0;
  }
  h1 {
    flex: 1;
    font-size: var(--text-xl);
    letter-spacing: -0.02em;
  }
  .first {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }
  nav {
    display: grid;
    padding: var(--space-1);
  }
  @media (min-width: 680px) {
    .tiles {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
    nav {
      grid-template-columns: 1fr 1fr;
    }
  }
  /* Side by side, as a phone on its side has no height for one above the other. */
  @media (min-aspect-ratio: 6/5) and (max-height: 520px) {
    .first {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .tiles {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: var(--space-2);
    }
  }
  @media (max-height: 600px) {
    .tiles {
      --picture: 5 / 2;
    }
  }
</style>
