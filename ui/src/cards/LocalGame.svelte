<!-- @component
Opens a stored game and keeps its view fresh. A game that is already over is replayed instead,
unless it `ended` on this screen, to which Back has now returned.
-->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { CardsTableView } from '../core/generated';
  import { attempt } from '../core/notices.svelte';
  import { router } from '../core/router.svelte';
  import { call, on } from '../core/transport';
  import { ViewOrder } from '../core/view-order';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import LocalTable from './LocalTable.svelte';

  const props: { id: string; ended?: string } = $props();
  const id = $derived(Number(props.id));

  let table = $state.raw<CardsTableView>();
  let failure = $state.raw<unknown>();
  /** The newest view, which an event may bring before the reply to `cards.open` does. */
  let latest: CardsTableView | undefined;
  const order = new ViewOrder();

  function adopt(next: CardsTableView): void {
    if (next.id === id && order.admit(next.sequence)) latest = next;
    if (table && latest) table = latest;
  }

  async function open(): Promise<void> {
    latest = undefined;
    order.reset();
    try {
      adopt(await call('cards.open', { id }));
      show(latest);
    } catch (error) {
      failure = error;
    }
  }

  function show(opened: CardsTableView | undefined): void {
    if (!table && opened?.over && !props.ended) router.go(`/cards/${id}/replay`, { replace: true });
    else table = opened;
  }

  onMount(() => {
    const opened = id;
    void open();
    return () => void attempt(call('cards.close', { id: opened }));
  });
  $effect(() => {
    if (table?.over) router.amend(`/cards/${id}?ended=1`);
  });
  $effect(() => on('cards.changed', adopt));
  $effect(() => on('reconnected', open));
</script>

{#if failure}
  <FailedScreen error={failure} />
{:else if table}
  <LocalTable {table} onchange={adopt} />
{/if}
