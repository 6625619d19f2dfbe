<!-- @component The player's wins, draws and losses, in figures and as a bar. -->
<script lang="ts">
  import type { OwnResults } from '../core/generated';
  import { formatNumber, t } from '../core/i18n';
  import SharesBar from './SharesBar.svelte';

  const { results }: { results: OwnResults } = $props();

  const OUTCOMES = ['won', 'drawn', 'lost'] as const;
  const SIGNS = { won: '+', drawn: '=', lost: '−' };
</script>

<span class="results" role="img" aria-label={t('progress.tally', results)}>
  <span class="numbers figures">
    {#each OUTCOMES as outcome (outcome)}
      <span class={outcome}>{SIGNS[outcome]}{formatNumber(results[outcome])}</span>
    {/each}
  </span>
  <SharesBar {results} />
</span>

<style>
  .results {
    display: grid;
    flex: none;
    min-width: 5.25rem;
  }
  .numbers {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    font-size: var(--text-xs);
    font-weight: 650;
  }
  .won {
    color: var(--accent);
  }
  .drawn {
    color: var(--muted);
  }
  .lost {
    color: var(--danger);
  }
</style>
