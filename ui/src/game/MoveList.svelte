<!-- @component The moves so far: one line that scrolls sideways, or several where there is room. -->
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
  class={['moves', { tall: height >= TWO_LINES }]}
  role="group"
  aria-label={t('game.moves')}
  bind:this={list}
  bind:offsetHeight={height}
>
  {#each history as entry, index (index)}
    <button
      type="button"
      tabindex={index === Math.max(current, 0) ? 0 : -1}
      aria-current={index === current}
      onclick={() => onchoose(index)}
    >
      {#if !entry.declaration && (entry.side === 'white' || index === 0)}
        <span class="number">{entry.number}{entry.side === 'white' ? '.' : '…'}</span>
      {/if}
      <span class={entry.declaration ? 'said' : 'move'}>{entryLabel(entry)}</span>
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
    scrollbar-width: none;
  }
  .tall {
    flex-wrap: wrap;
    align-content: flex-start;
    overflow: hidden auto;
  }
  button {
    flex: none;
    min-width: var(--touch);
    height: var(--touch);
    font-size: var(--text-s);
    white-space: nowrap;
    outline-offset: -4px;
  }
  .number {
    margin-inline-start: var(--space-1);
    color: var(--muted);
  }
  .move,
  .said {
    padding: var(--space-1) 6px;
    border-radius: 6px;
  }
  .move {
    font-weight: 550;
  }
  .said {
    color: var(--muted);
    font-size: var(--text-xs);
  }
  [aria-current='true'] > :last-child {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
