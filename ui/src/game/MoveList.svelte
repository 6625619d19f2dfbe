<!-- @component The moves so far: one line that scrolls sideways, or a table where there is room. -->
<script lang="ts">
  import type { GameHistoryEntry } from '../core/generated';
  import { t } from '../core/i18n';
  import { entryLabel } from './words';

  interface Props {
    history: GameHistoryEntry[];
    /** The index of the entry whose position is on the board, or -1 for the start. */
    current: number;
    onchoose: (index: number) => void;
  }

  const { history, current, onchoose }: Props = $props();

  const TWO_LINES = 88;
  let list: HTMLElement;
  let height = $state(0);

  const table = $derived(height >= TWO_LINES);

  $effect(() => {
    const chosen = list.querySelectorAll('button')[current];
    if (!chosen || height === 0) return;
    list.scrollTo(
      chosen.offsetLeft - list.clientWidth / 2,
      chosen.offsetTop - (height - chosen.offsetHeight) / 2,
    );
  });
</script>

<div
  class={['moves', { table, filled: history.length > 0 }]}
  role="group"
  aria-label={t('game.moves')}
  bind:this={list}
  bind:offsetHeight={height}
>
  {#each history as entry, index (index)}
    {const isNumbered = $derived(
      !entry.declaration &&
        (entry.side === 'white' || !history[index - 1] || history[index - 1]?.declaration),
    )}
    {#if isNumbered}
      <span class="number figures" aria-hidden="true">
        {entry.number}{entry.side === 'white' ? '.' : '…'}
      </span>
    {/if}
    <button
      type="button"
      class={entry.declaration ? 'said' : entry.side}
      tabindex={index === Math.max(current, 0) ? 0 : -1}
      aria-current={index === current}
      onclick={() => onchoose(index)}
    >
      {#if isNumbered}<span class="visually-hidden">
          {entry.number}{entry.side === 'white' ? '.' : '…'}
        </span>{/if}
      <span class="entry">{entryLabel(entry)}</span>
    </button>
  {/each}
</div>

<style>
  .moves {
    position: relative;
    display: flex;
    flex: 1 1 0;
    align-items: center;
    min-height: var(--touch);
    padding: 0 var(--space-2);
    overflow: auto hidden;
    font-size: var(--text-s);
    scrollbar-width: none;
  }
  /* On a short screen it lies over the title. */
  .filled {
    background: var(--page);
  }
  button {
    position: relative;
    flex: none;
    min-width: var(--touch);
    min-height: var(--touch);
    font-weight: 550;
    white-space: nowrap;
    outline-offset: -4px;
  }
  .number {
    flex: none;
    margin-inline: var(--space-2) 1px;
    color: var(--muted);
    white-space: nowrap;
  }
  .entry {
    padding: var(--space-1) 6px;
    border-radius: 6px;
  }
  .said {
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 400;
  }
  [aria-current='true'] .entry {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .table {
    display: grid;
    grid-template-columns: 3em minmax(0, 1fr) minmax(0, 1fr);
    align-content: start;
    margin: 0 var(--space-2);
    overflow: hidden auto;
    border-radius: var(--radius);
    background: var(--surface);
    scrollbar-width: thin;
  }
  .table button {
    text-align: start;
    white-space: normal;
  }
  .table .number {
    grid-column: 1;
  }
  .table .white {
    grid-column: 2;
  }
  .table .black {
    grid-column: 3;
  }
  .table .said {
    grid-column: 2 / 4;
  }
</style>
