<!-- @component The game's moves and variations. Each comment, and each remark of the review, has a line of its own. -->
<script lang="ts">
  import type { ReviewTurningPoint } from '../core/generated';
  import { t } from '../core/i18n';
  import { moveLabel } from '../game/words';
  import type { Explorer } from './explorer.svelte';
  import { layOut, pathTo, type TreeNode } from './tree';
  import { betterText, COLOURS, numberText, remarkText, SIGNS } from './words';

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

  const lastNamed = $derived(explorer.mainLine.filter((node) => node.opening).pop());
  /** A node is not reactive, so what the player writes is read again whenever the tree changes. */
  const ownComments = $derived(
    new Map(explorer.nodes.filter((node) => node.ownComment).map((node) => [node, node.ownComment])),
  );

  $effect(() => {
    const chosen = list.querySelector<HTMLElement>(`[data-node="${explorer.current.id}"]`);
    list.scrollTop = chosen ? chosen.offsetTop - (list.clientHeight - chosen.offsetHeight) / 2 : 0;
    if (list.contains(document.activeElement)) chosen?.focus({ preventScroll: true });
  });

  function endsLine(node: TreeNode | undefined): boolean {
    return node !== undefined && (remarks.has(node) || ownComments.has(node) || node === lastNamed);
  }

  function declared(node: TreeNode): string[] {
    return node.declarations.map(([side, said]) => t(`game.declared.${said}`, { side: t(`side.${side}`) }));
  }
</script>

{#snippet notes(texts: string[])}
  {#each texts as text, index (index)}<p class="note selectable">{text}</p>{/each}
{/snippet}

{#snippet ownNote(node: TreeNode)}
  {#if ownComments.has(node)}<p class="note own selectable">{ownComments.get(node)}</p>{/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="moves" role="group" tabindex="0" aria-label={t('game.moves')} bind:this={list}>
  {@render notes([...explorer.root.comments, ...declared(explorer.root)])}
  {@render ownNote(explorer.root)}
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
        {#if isMove && (item.numbered || endsLine(node.parent))}<span class="number">
            {numberText(node)}
          </span>{/if}
        <span class="move" style:--judged={remark && COLOURS[remark.judgement]}>
          {#if isMove}
            {node.played ? moveLabel(node.played) : '--'}{node.glyphs.join(' ') ||
              (remark && SIGNS[remark.judgement])}
          {:else}
            {declared(node)[0]}
          {/if}
        </span>
      </button>
      {#if node === lastNamed}{@render notes([`${node.opening?.eco} ${node.opening?.name}`])}{/if}
      {#if remark}
        <button
          type="button"
          class="remark"
          style:border-color={COLOURS[remark.judgement]}
          tabindex="-1"
          onclick={() => explorer.follow(remark.better, node.parent)}
        >
          {remarkText(remark, explorer.game.variant, explorer.game.summary?.side ?? null)}
          {#if remark.why && remark.why.kind !== 'misses'}{betterText(remark.better)}{/if}
        </button>
      {/if}
      {@render notes([...node.comments, ...(isMove ? declared(node) : [])])}
      {@render ownNote(node)}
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
  p {
    padding: var(--space-3) var(--space-1);
  }
  .note,
  .remark {
    padding: var(--space-1) var(--space-2);
    border-inline-start: 3px solid var(--line);
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 400;
    line-height: 1.25;
  }
  .remark {
    display: flex;
    justify-content: start;
    width: 100%;
    color: var(--ink);
    text-align: start;
  }
  .own {
    border-color: var(--accent);
    color: var(--ink);
    white-space: pre-line;
  }
  .ending {
    padding-top: 0;
    font-size: var(--text-s);
    font-weight: 600;
  }
</style>
