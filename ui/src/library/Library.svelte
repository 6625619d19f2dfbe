<script lang="ts">
  import ChartBar from '@lucide/svelte/icons/chart-bar';
  import EllipsisVertical from '@lucide/svelte/icons/ellipsis-vertical';
  import FileText from '@lucide/svelte/icons/file-text';
  import History from '@lucide/svelte/icons/history';
  import ImportIcon from '@lucide/svelte/icons/import';
  import LibraryIcon from '@lucide/svelte/icons/library';
  import ListFilter from '@lucide/svelte/icons/list-filter';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import SearchX from '@lucide/svelte/icons/search-x';
  import Target from '@lucide/svelte/icons/target';
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack } from 'svelte';
  import type { LibraryEntry, LibraryFilter } from '../core/generated';
  import { counted, t } from '../core/i18n';
  import { attempt, toast } from '../core/notices.svelte';
  import { takeFileToImport } from '../core/opened';
  import { call } from '../core/transport';
  import Button from '../kit/Button.svelte';
  import ConfirmSheet from '../kit/ConfirmSheet.svelte';
  import EmptyState from '../kit/EmptyState.svelte';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Screen from '../kit/Screen.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { libraryChanges } from './changes.svelte';
  import Filters from './Filters.svelte';
  import GameMenu from './GameMenu.svelte';
  import GameRow from './GameRow.svelte';
  import Import from './Import.svelte';
  import { Pages, place, showOnly } from './pages.svelte';
  import { shareGames } from './share';
  import ShareRow from './ShareRow.svelte';
  import VirtualList from './VirtualList.svelte';
  import { titles } from './words';

  /** Set on the screen of deleted games. */
  const { shelf }: { shelf?: string } = $props();

  const pages = new Pages();
  const file = takeFileToImport();
  let opened = $state.raw(file);
  let sheet = $state<'import' | 'filters' | 'menu' | 'delete-all' | undefined>(file && 'import');
  /** The deleted games that are about to go for good. */
  let erasing = $state.raw<{ which: LibraryFilter; games: number }>();
  let chosen = $state.raw<LibraryEntry>();
  let due = $state(0);

  const deleted = $derived(shelf === 'deleted');
  const filter = $derived<LibraryFilter>(deleted ? { deleted } : { ...place.filter, titles: titles() });
  const filters = $derived(
    Object.values({ ...filter, search: undefined, titles: undefined }).filter(Boolean).length,
  );
  const narrowed = $derived(filters > 0 || Boolean(filter.search));
  const total = $derived(pages.total ?? 0);
  /** The deleted games have a scroll position of their own. */
  const aside = $state({ scrollTop: 0 });
  const scroll = $derived(deleted ? aside : place);

  $effect(() => {
    const wanted = filter;
    void libraryChanges.count;
    untrack(() => pages.reload(wanted));
  });

  $effect(() => {
    void libraryChanges.count;
    void countDue();
  });

  async function countDue(): Promise<void> {
    due = (await attempt(call('review.due', {})))?.due ?? 0;
  }

  function close(): void {
    sheet = chosen = erasing = opened = undefined;
  }

  function change<T>(work: Promise<T>): Promise<T | undefined> {
    close();
    return attempt(work);
  }

  async function remove(which: LibraryFilter): Promise<void> {
    const deletion = await change(call('library.delete', which));
    if (!deletion) return;
    const run = (): void => void attempt(call('library.undoDelete', deletion));
    toast(t('library.deletedGames', counted(deletion.games)), { action: { label: t('library.undo'), run } });
  }

  async function restore(which: LibraryFilter): Promise<void> {
    const games = await change(call('library.restore', { ...which, deleted: true }));
    if (games) toast(t('library.restoredGames', counted(games)));
  }

  async function erase(which: LibraryFilter): Promise<void> {
    const games = await change(call('library.erase', { ...which, deleted: true }));
    if (games) toast(t('library.deletedGames', counted(games)));
  }

  function imported(): void {
    showOnly({});
  }
</script>

{#if pages.error && pages.total === undefined}
  <FailedScreen error={pages.error} />
{:else}
  <Screen title={t(deleted ? 'library.deleted' : 'library.title')} fill>
    {#snippet tools()}
      {#if !deleted}
        <IconButton icon={ImportIcon} label={t('library.import')} onclick={() => (sheet = 'import')} />
        <IconButton icon={EllipsisVertical} label={t('library.more')} onclick={() => (sheet = 'menu')} />
      {:else if total > 0}
        <Button variant="quiet" icon={RotateCcw} onclick={() => restore({})}>
          {t('library.restoreAll')}
        </Button>
      {/if}
    {/snippet}

    {#if deleted}
      {#if total > 0}
        <div class="head tally">
          <p class="muted">{t('library.deleted.about')}</p>
          <Button variant="quiet" onclick={() => (erasing = { which: {}, games: total })}>
            {t('library.erase')}
          </Button>
        </div>
      {/if}
    {:else if total > 0 || narrowed}
      <div class="head search">
        <input
          class="field"
          type="search"
          aria-label={t('library.search')}
          placeholder={t('library.search')}
          bind:value={() => place.filter.search ?? '', (search) => showOnly({ ...place.filter, search })}
        />
        <Button
          icon={ListFilter}
          variant={filters ? 'primary' : 'secondary'}
          onclick={() => (sheet = 'filters')}
        >
          {filters ? t('library.filtersOn', { filters }) : t('library.filters')}
        </Button>
      </div>
      <div class="head tally">
        <p class="muted figures" role="status">{t('library.games', counted(total))}</p>
        {#if due > 0}
          <Button variant="quiet" icon={Target} href="#/mistakes">{t('library.due', counted(due))}</Button>
        {:else}
          <Button variant="quiet" icon={ChartBar} href="#/library/results">{t('library.results')}</Button>
        {/if}
      </div>
    {/if}

    {#if total > 0}
      <VirtualList
        label={t('library.list')}
        count={total}
        bind:scrollTop={scroll.scrollTop}
        onshow={(...rows) => pages.show(...rows)}
      >
        {#snippet row(index)}
          {const game = $derived(pages.row(index))}
          {#if game}{#key game.id}<GameRow {game} {deleted} onmenu={() => (chosen = game)} />{/key}{/if}
        {/snippet}
      </VirtualList>
    {:else if pages.total === 0}
      <div class="nothing">
        {#if deleted}
          <EmptyState icon={Trash} title={t('library.deleted.none')} text={t('library.deleted.about')} />
        {:else if narrowed}
          <EmptyState icon={SearchX} title={t('library.noMatch')}>
            <Button onclick={() => showOnly({})}>{t('library.showAll')}</Button>
          </EmptyState>
        {:else}
          <EmptyState icon={LibraryIcon} title={t('library.empty')} text={t('library.empty.about')}>
            <Button variant="primary" icon={ImportIcon} onclick={() => (sheet = 'import')}>
              {t('library.empty.import')}
            </Button>
          </EmptyState>
        {/if}
      </div>
    {/if}
  </Screen>
{/if}

{#if erasing}
  {const { which, games } = $derived(erasing)}
  <ConfirmSheet
    title={t('library.deleteAll', counted(games))}
    text={t('library.erase.text')}
    action={t('library.erase')}
    danger
    onconfirm={() => erase(which)}
    onclose={close}
  />
{:else if chosen}
  {const id = $derived(chosen.id)}
  <GameMenu
    game={chosen}
    {deleted}
    ondelete={() => remove({ id })}
    onerase={() => (erasing = { which: { id }, games: 1 })}
    onrestore={() => restore({ id })}
    onclose={close}
  />
{:else if sheet === 'import'}
  <Import {opened} onimported={imported} onclose={close} />
{:else if sheet === 'filters'}
  <Filters {total} onclose={close} />
{:else if sheet === 'delete-all'}
  <ConfirmSheet
    title={t('library.deleteAll', counted(total))}
    text={t('library.deleted.about')}
    action={t('library.delete')}
    danger
    onconfirm={() => remove(filter)}
    onclose={close}
  />
{:else if sheet === 'menu'}
  <Sheet title={t('library.title')} onclose={close}>
    <div>
      <ListRow icon={ChartBar} title={t('library.results')} href="#/library/results" />
      <ListRow icon={Target} title={t('review.retry')} href="#/mistakes" />
      <ListRow icon={History} title={t('library.deleted')} href="#/library?shelf=deleted" />
      {#if total > 0}
        <ShareRow
          icon={FileText}
          title={t('library.games', counted(total))}
          format="PGN"
          share={(to) => shareGames(filter, to)}
          ondone={close}
        />
        <ListRow
          icon={Trash}
          title={t('library.deleteAll', counted(total))}
          danger
          onclick={() => (sheet = 'delete-all')}
        />
      {/if}
    </div>
  </Sheet>
{/if}

<style>
  .head {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-4);
  }
  .search input {
    flex: 1;
    min-width: 0;
  }
  :global([data-text='large']) .head {
    flex-wrap: wrap;
    row-gap: var(--space-1);
  }
  :global([data-text='large']) .search input {
    flex-basis: 100%;
  }
  .tally {
    justify-content: space-between;
    padding-block: 0;
    padding-inline-end: 0;
    border-bottom: 1px solid var(--line);
  }
  .nothing {
    margin: auto;
    overflow-y: auto;
  }
</style>
