<script lang="ts">
  import EllipsisVertical from '@lucide/svelte/icons/ellipsis-vertical';
  import type { LibraryEntry } from '../core/generated';
  import { t } from '../core/i18n';
  import { lengthOf } from '../game/summary';
  import Thumbnail from '../game/Thumbnail.svelte';
  import { openingName } from '../game/why';
  import IconButton from '../kit/IconButton.svelte';
  import { addressOf, dateOf, resultOf, titleOf } from './words';

  const { game, deleted, onmenu }: { game: LibraryEntry; deleted: boolean; onmenu: () => void } = $props();

  const title = $derived(titleOf(game));
  const result = $derived(resultOf(game));
  const occasion = $derived(game.mode === 'online' ? t('mode.online') : game.event);
  /** Its family. The picture shows which game it is. */
  const opening = $derived(game.opening && openingName(game.opening).split(':')[0]);
  const length = $derived(lengthOf(game));
</script>

{#snippet content()}
  <span class="picture"><Thumbnail {game} size={60} /></span>
  <span class="text">
    <span class="line">
      <span class="one-line title">{title}</span>
    </span>
    <span class="line muted">
      <span class={['result', result.tone]}>{result.text}</span>
      {#if game.mode === 'practice'}<span class="badge">{t('mode.practice')}</span>{/if}
      {#if game.coached}<span class="badge">{t('coach.coached')}</span>{/if}
      <span class="one-line">{opening ?? t(`kind.${game.kind}`)} · {length}</span>
    </span>
    <span class="one-line muted small">{[dateOf(game), occasion].filter(Boolean).join(' · ')}</span>
  </span>
{/snippet}

<div class="game">
  {#if deleted}
    <button type="button" class="open" onclick={onmenu}>{@render content()}</button>
  {:else}
    <a class="open" href={addressOf(game)}>{@render content()}</a>
  {/if}
  <IconButton icon={EllipsisVertical} label={t('library.gameMenu', { title })} onclick={onmenu} />
</div>

<style>
  .game,
  .game > .open {
    display: flex;
    align-items: center;
    height: 100%;
  }
  .game > .open {
    flex: 1;
    gap: var(--space-3);
    min-width: 0;
    padding-inline-start: var(--space-4);
    color: inherit;
    text-align: start;
    text-decoration: none;
    outline-offset: -2px;
  }
  .text {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }
  .line {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  :global([data-text='large']) .picture {
    display: none;
  }
  :global([data-text='large']) .text {
    line-height: 1.15;
  }
  :global([data-text='large']) .line {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .title {
    font-weight: 550;
  }
  .small {
    font-size: var(--text-xs);
  }
  .badge {
    padding-block: 0;
  }
  .result {
    flex: none;
    color: var(--ink);
    font-weight: 650;
  }
  .result.won {
    color: var(--accent);
  }
  .result.lost {
    color: var(--danger);
  }
  .result.open {
    color: var(--warning);
  }
</style>
