<!-- @component A stored game, turn by turn. Once it is over, each player's hand is shown on their turn. -->
<script lang="ts">
  import ChevronFirst from '@lucide/svelte/icons/chevron-first';
  import ChevronLast from '@lucide/svelte/icons/chevron-last';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import List from '@lucide/svelte/icons/list';
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import { onMount } from 'svelte';
  import type { CardsReplay, CardsSeat } from '../core/generated';
  import { t } from '../core/i18n';
  import { call } from '../core/transport';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import CardsTable from './CardsTable.svelte';
  import { replayNames } from './players';
  import { seatName, turnNote } from './words';

  const { id }: { id: string } = $props();

  const CLOCKWISE: Record<CardsSeat, CardsSeat> = {
    yellow: 'blue',
    blue: 'green',
    green: 'red',
    red: 'yellow',
  };

  let replay = $state.raw<CardsReplay>();
  let failure = $state.raw<unknown>();
  let shown = $state(0);
  let facing = $state<CardsSeat>('yellow');
  let listing = $state(false);

  const last = $derived((replay?.frames.length ?? 1) - 1);
  const view = $derived(replay?.frames[shown]);
  const steps = $derived([
    { name: 'first', icon: ChevronFirst, key: 'Home', to: 0 },
    { name: 'previous', icon: ChevronLeft, key: 'ArrowLeft', to: Math.max(shown - 1, 0) },
    { name: 'next', icon: ChevronRight, key: 'ArrowRight', to: Math.min(shown + 1, last) },
    { name: 'last', icon: ChevronLast, key: 'End', to: last },
  ] as const);

  onMount(async () => {
    try {
      replay = await call('cards.replay', { id: Number(id) });
      [shown, facing] = [last, replay.own ?? 'yellow'];
    } catch (error) {
      failure = error;
    }
  });

  function onkeydown(event: KeyboardEvent): void {
    if (!listing) shown = steps.find(({ key }) => key === event.key)?.to ?? shown;
  }
</script>

<svelte:window {onkeydown} />

{#if failure}
  <FailedScreen error={failure} />
{:else if replay && view}
  <CardsTable
    {view}
    {facing}
    title={t('cards.replay.title', { turn: shown, turns: last })}
    names={replayNames(replay)}
    own={replay.own ?? undefined}
    handLabel={view.seat ? seatName(view.seat) : undefined}
  >
    {#snippet tools()}
      <IconButton
        icon={RotateCw}
        label={t('cards.replay.turn')}
        onclick={() => (facing = CLOCKWISE[facing])}
      />
    {/snippet}
    {#snippet actions()}
      <IconButton icon={List} label={t('cards.replay.list')} captioned onclick={() => (listing = true)} />
      {#each steps as { name, icon, to } (name)}
        <IconButton
          {icon}
          label={t(`cards.replay.${name}`)}
          captioned
          data-repeats
          disabled={to === shown}
          onclick={() => (shown = to)}
        />
      {/each}
    {/snippet}
  </CardsTable>
  {#if listing}
    <Sheet title={t('cards.replay.list')} onclose={() => (listing = false)}>
      <div>
        {#each replay.frames as frame, number (number)}
          {const turn = $derived(frame.recent.at(-1))}
          {const note = $derived(turn && turnNote(turn))}
          <ListRow
            title={note?.title ?? t('cards.replay.first')}
            detail={note?.text}
            onclick={() => ([shown, listing] = [number, false])}
          >
            {#snippet leading()}<span class="number muted figures">{number}</span>{/snippet}
          </ListRow>
        {/each}
      </div>
    </Sheet>
  {/if}
{/if}

<style>
  .number {
    min-width: 1.6em;
    text-align: end;
  }
</style>
