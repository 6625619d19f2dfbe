<!-- @component The engine's best lines. A tap on one adds it to the moves. -->
<script lang="ts">
  import { t } from '../core/i18n';
  import type { Explorer } from './explorer.svelte';
  import { lineText, scoreText } from './words';

  const { explorer, idle }: { explorer: Explorer; /** Why there are none. */ idle?: string } = $props();

  const lines = $derived(explorer.lines?.lines.filter((line) => line.moves.length > 0) ?? []);
</script>

<div role="group" aria-label={t('review.lines')}>
  {#if idle}
    <p class="muted">{idle}</p>
  {:else}
    {#each lines as { evaluation, moves }, index (index)}
      <button type="button" onclick={() => explorer.follow(moves)}>
        <strong class={['figures', { behind: evaluation.white < 50 }]}>{scoreText(evaluation.score)}</strong>
        <span class="one-line">{lineText(explorer.current.fen, moves)}</span>
      </button>
    {:else}
      <p class="muted">{t('review.thinking')}</p>
    {/each}
  {/if}
</div>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    min-height: var(--touch);
    padding: 0 var(--space-3);
    font-size: var(--text-s);
    outline-offset: -2px;
  }
  strong {
    flex: none;
    min-width: 3.25rem;
    padding: 2px var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-s);
    background: var(--piece-white);
    color: var(--piece-black);
  }
  .behind {
    background: var(--piece-black);
    color: var(--piece-white);
  }
  p {
    padding: var(--space-3);
  }
</style>
