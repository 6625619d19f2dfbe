<!-- @component One of the server's paged lists. It loads again when the request, the version or the connection changes. -->
<script lang="ts" generics="Item extends object">
  import { untrack, type Snippet } from 'svelte';
  import type { RoomsPage, RoomsReply, RoomsRequest, RoomsTerms } from '../core/generated';
  import { t } from '../core/i18n';
  import { messageOf } from '../core/transport';
  import Button from '../kit/Button.svelte';
  import Spinner from '../kit/Spinner.svelte';
  import { online } from './online.svelte';
  import { ask } from './requests';

  interface Props {
    request: Extract<RoomsRequest, { offset: number }>;
    version?: number;
    key: (item: Item) => number;
    /** A room or a game comes with its terms, unless the server is too old to have any. */
    row: Snippet<[item: Item, terms?: RoomsTerms]>;
    empty: Snippet;
    onreply?: (reply: RoomsReply) => void;
  }

  const { request, version = 0, key, row, empty, onreply }: Props = $props();

  /** Typing, and a busy lobby, must not send a request for every change. */
  const SPACING_MS = 400;

  let list = $state.raw<RoomsPage<Item>>();
  const terms = new WeakMap<object, RoomsTerms | undefined>();
  let failure = $state<string>();
  let latest = 0;
  let loadedAt = -Infinity;
  let loadedQuestion = '';

  const question = $derived(JSON.stringify(request));
  const trigger = $derived(online.isOnline && `${version} ${question}`);

  /** Adds pages to `start` until it holds at least `wanted` items. */
  async function load(start: Item[], offset: number, wanted: number): Promise<void> {
    const ticket = ++latest;
    let page: RoomsPage<Item> = { items: start, total: 0, next: offset };
    try {
      do {
        const reply = await ask<'lobby'>({ ...request, offset: page.next ?? 0 });
        if (ticket !== latest) return;
        reply.page.items.forEach((item, index) => terms.set(item, reply.terms[index]));
        const known = page.items;
        // The list may have shifted between two pages.
        const fresh = (reply.page.items as Item[]).filter(
          (item) => !known.some((old) => key(old) === key(item)),
        );
        page = { ...reply.page, items: [...known, ...fresh] };
        onreply?.(reply);
        if (fresh.length === 0) break;
      } while (page.next !== null && page.items.length < wanted);
      [list, failure] = [page, undefined];
    } catch (error) {
      if (ticket === latest) failure = messageOf(error);
    }
  }

  function reload(): void {
    const wanted = question === loadedQuestion ? (list?.items.length ?? 0) : 0;
    [loadedAt, loadedQuestion] = [performance.now(), question];
    void load([], 0, wanted);
  }

  $effect(() => {
    if (!trigger) return;
    const timer = setTimeout(() => untrack(reload), loadedAt + SPACING_MS - performance.now());
    return () => clearTimeout(timer);
  });
</script>

{#if failure}
  <div class="stack note">
    <p class="error" role="alert">{failure}</p>
    <Button onclick={reload}>{t('app.retry')}</Button>
  </div>
{:else if !list}
  <div class="stack note"><Spinner label={t('app.loading')} /></div>
{:else if list.items.length === 0}
  {@render empty()}
{:else}
  {const { items, next } = $derived(list)}
  <div class="card list">
    {#each items as item (key(item))}{@render row(item, terms.get(item))}{/each}
    {#if next !== null}
      <Button variant="quiet" onclick={() => load(items, next, 0)}>{t('online.more')}</Button>
    {/if}
  </div>
{/if}

<style>
  .note {
    align-items: center;
    padding: var(--space-5);
    text-align: center;
  }
  .list {
    display: grid;
  }
</style>
