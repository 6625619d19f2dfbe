<!-- @component The opening explorer: named continuations, the player's own results, and Makruk's set-ups. -->
<script lang="ts">
  import { withSquareNames } from '../board/names';
  import type { Side } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import ResultsBar from '../game/ResultsBar.svelte';
  import { openingAfter } from '../game/why';
  import { moveLabel } from '../game/words';
  import type { Explorer } from './explorer.svelte';
  import { pathTo } from './tree';

  const { explorer, side }: { explorer: Explorer; /** The side at the bottom. */ side: Side } = $props();

  const opening = $derived(openingAfter(pathTo(explorer.current)));
  const finding = $derived(attempt(explorer.explore(side)));
</script>

<div role="group" aria-label={t('review.book')}>
  {#if opening}<p class="name"><span class="muted">{opening.eco}</span> {opening.name}</p>{/if}
  {#await finding then found}
    {#each found?.setUps ?? [] as [setUp, moves] (setUp)}
      <button type="button" onclick={() => explorer.perform(moves, explorer.current, moves.length)}>
        <span class="text">
          <strong>{t(`setUp.${setUp}`)}</strong>
          <span class="muted">{withSquareNames(t(`setUp.${setUp}.about`), 'makruk')}</span>
        </span>
      </button>
    {/each}
    {#each found?.moves ?? [] as { played, opening: named, own } (played.uci)}
      <button type="button" data-repeats onclick={() => explorer.try([played.uci])}>
        <strong class="move">{moveLabel(played)}</strong>
        <span class="text">{named?.name}</span>
        {#if own}<ResultsBar results={own} />{/if}
      </button>
    {/each}
    {#if found?.moves.some((move) => move.own)}
      <p class="muted">{t(`review.book.own.${side}`)}</p>
    {:else if found?.moves.length === 0 && found.setUps.length === 0}
      <p class="muted">{t('review.book.none')}</p>
    {/if}
  {/await}
</div>

<style>
  p {
    padding: var(--space-2) var(--space-3);
  }
  .name {
    padding-bottom: 0;
    font-size: var(--text-s);
    font-weight: 600;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--touch);
    padding: var(--space-1) var(--space-3);
    font-size: var(--text-s);
    line-height: 1.2;
    text-align: start;
    outline-offset: -2px;
  }
  .move {
    flex: none;
    min-width: 3rem;
  }
  .text {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
