<!-- @component A review's turning points in a row, the player's own first, and what was wrong with the chosen one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ReviewTurningPoint, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import { adviceLabel } from '../game/words';
  import Button from '../kit/Button.svelte';
  import type { Explorer } from './explorer.svelte';
  import { COLOURS, lineText, remarkText, SIGNS } from './words';

  const { points, explorer, own }: { points: ReviewTurningPoint[]; explorer: Explorer; own: Side | null } =
    $props();

  /** Of a line that wins nothing in particular. */
  const PLIES_SHOWN = 3;
  /** The one whose line was last played out. It stays chosen while the board is in that line. */
  let shown = $state.raw<ReviewTurningPoint>();
  let row: HTMLElement | undefined = $state();

  const ordered = $derived([...points].sort((a, b) => Number(b.side === own) - Number(a.side === own)));
  const chosen = $derived(
    shown && explorer.isInPerformance ? shown : points.find((point) => point.ply === explorer.ply),
  );

  $effect(() => {
    const chip = chosen && untrack(() => row?.children[ordered.indexOf(chosen)]);
    chip?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
  });

  function perform(point: ReviewTurningPoint, kind: 'allows' | 'misses'): void {
    shown = point;
    const plies = point.why?.kind === kind && 'point' in point.why ? point.why.point.plies : PLIES_SHOWN;
    const [line, ply] = kind === 'allows' ? [point.punishment, point.ply + 1] : [point.better, point.ply];
    const from = explorer.mainLine[ply];
    if (from) void explorer.perform(line, from, plies);
  }
</script>

{#if points.length > 0}
  <div class="chips" role="group" aria-label={t('review.turningPoints')} bind:this={row}>
    {#each ordered as point (point.ply)}
      <button
        type="button"
        aria-current={point === chosen}
        onclick={() => explorer.go(explorer.mainLine[point.ply])}
      >
        <i class={point.side}></i>
        <strong style:color={COLOURS[point.judgement]}>
          {lineText(point.fen, [point.played])}{SIGNS[point.judgement]}
        </strong>
      </button>
    {/each}
  </div>
{:else}
  <p class="muted">{t('review.noTurningPoints')}</p>
{/if}
{#if chosen}
  {const point = $derived(chosen)}
  <div class="point">
    <p aria-live="polite">{remarkText(point, explorer.game.variant, own)}</p>
    <div class="row">
      {#if point.punishment.length > 0}
        <Button onclick={() => perform(point, 'allows')}>{t('review.punishment')}</Button>
      {/if}
      <Button onclick={() => perform(point, 'misses')}>
        {t('review.betterLine', { move: point.better[0] ? adviceLabel(point.better[0]) : '' })}
      </Button>
    </div>
  </div>
{/if}

<style>
  .chips {
    display: flex;
    flex: none;
    gap: var(--space-1);
    margin-inline: calc(-1 * var(--space-3));
    padding-inline: var(--space-3);
    overflow-x: auto;
    scroll-padding-inline: var(--space-6);
    scrollbar-width: none;
  }
  button {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    min-height: var(--touch);
    padding: 0 var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-s);
    outline-offset: -2px;
  }
  [aria-current='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  i {
    width: 10px;
    height: 10px;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--piece-white);
  }
  .black {
    background: var(--piece-black);
  }
  .point {
    display: grid;
    gap: var(--space-1);
  }
  .point p {
    display: flex;
    align-items: center;
    /* Two lines, so that the buttons stay put from one point to the next. */
    min-height: 2.4em;
    font-size: var(--text-s);
    line-height: 1.2;
  }
  .row > :global(.button) {
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }
</style>
