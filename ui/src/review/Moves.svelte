<!-- @component The game as running text, with its comments, its variations and the review's remarks. -->
<script lang="ts">
  import type { ReviewTurningPoint } from '../core/generated';
  import { t } from '../core/i18n';
  import { adviceLabel, moveLabel } from '../game/words';
  import type { Explorer } from './explorer.svelte';
  import { layOut, pathTo, type TreeNode } from './tree';
  import { COLOURS, numberText, SIGNS } from './words';

  interface Props {
    explorer: Explorer;
    turningPoints: ReviewTurningPoint[];
    /** How the game ended. */
    ending?: string;
  }

  const { explorer, turningPoints, ending }: Props = $props();

  /** In a larger tree, such as an opening book, a variation unfolds only once it is entered. */
  const MOST_SHOWN_WHOLE = 1500;
  let list: HTMLElement;

  const items = $derived.by(() => {
    const entered = explorer.nodes.length > MOST_SHOWN_WHOLE ? new Set(pathTo(explorer.current)) : undefined;
    return layOut(explorer.root, (variation) => entered?.has(variation) ?? true);
  });
  const remarks = $derived(new Map(turningPoints.map((point) => [explorer.mainLine[point.ply + 1], point])));

  $effect(() => {
    const chosen = list.querySelector<HTMLElement>(`[data-node="${explorer.current.id}"]`);
    list.scrollTop = chosen ? chosen.offsetTop - (list.clientHeight - chosen.offsetHeight) / 2 : 0;
    if (list.contains(document.activeElement)) chosen?.focus({ preventScroll: true });
  });

  function declared(node: TreeNode): string[] {
    return node.declarations.map(([side, said]) => t(`game.declared.${said}`, { side: t(`side.${side}`) }));
  }
</script>

{#snippet notes(texts: string[])}
  <!-- eslint-disable-next-line svelte/no-useless-mustaches -- a plain space at the end of a block is trimmed -->
  {#each texts as text, index (index)}<span class="note selectable">{text}</span>{' '}{/each}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="moves" role="group" tabindex="0" aria-label={t('game.moves')} bind:this={list}>
  {@render notes([...explorer.root.comments, ...declared(explorer.root)])}
  {#each items as item (item.key)}
    {#if 'bracket' in item}
      <span class="bracket">{item.bracket}</span>
    {:else}
      {const node = $derived(item.node)}
      {const remark = $derived(remarks.get(node))}
      {const isMove = $derived(node.played !== null || node.declarations.length === 0 || !node.tried)}
      {@render notes(node.commentsBefore)}
      <button
        type="button"
        class={{ aside: item.depth > 0 }}
        data-node={node.id}
        tabindex={node === explorer.current ? 0 : -1}
        aria-current={node === explorer.current}
        onclick={() => explorer.go(node)}
      >
        {#if isMove && item.numbered}<span class="number">{numberText(node)}</span>{/if}
        <span class="move" style:--judged={remark && COLOURS[remark.judgement]}>
          {#if isMove}
            {node.played ? moveLabel(node.played) : '--'}{node.glyphs.join(' ') ||
              (remark && SIGNS[remark.judgement])}
          {:else}
            {declared(node)[0]}
          {/if}
        </span>
      </button>
      {#if remark?.better[0]}
        <button
          type="button"
          class="remark"
          tabindex="-1"
          onclick={() => explorer.follow(remark.better, node.parent)}
        >
          {t('review.better', { move: adviceLabel(remark.better[0]) })}
        </button>
      {/if}
      {@render notes([...node.comments, ...(isMove ? declared(node) : [])])}
    {/if}
  {:else}
    <p class="muted">{t('review.noMoves')}</p>
  {/each}
  {#if ending}<p class="ending">{ending}</p>{/if}
</div>

<style>
  .moves {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0 var(--space-2);
    overflow: hidden auto;
    outline-offset: -2px;
    overflow-wrap: anywhere;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    min-width: var(--touch);
    min-height: var(--touch);
    font-weight: 600;
    outline-offset: -4px;
  }
  .aside {
    font-size: var(--text-s);
    font-weight: 400;
  }
  .number {
    padding-inline-start: var(--space-1);
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 400;
  }
  .move {
    padding: var(--space-1) 5px;
    border-radius: var(--radius-s);
    color: var(--judged, inherit);
  }
  [aria-current='true'] .move {
    background: var(--accent);
    color: var(--on-accent);
  }
  .bracket {
    color: var(--muted);
  }
  .note,
  .remark {
    padding-inline: var(--space-1);
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 400;
  }
  .remark {
    color: var(--accent);
  }
  p {
    padding: var(--space-3) var(--space-1);
  }
  .ending {
    padding-top: 0;
    font-size: var(--text-s);
    font-weight: 600;
  }
</style>
