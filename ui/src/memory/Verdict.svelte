<!-- @component The top of a result: its accuracy, how it compares, and a medal for a new best. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onMount } from 'svelte';
  import { signal } from '../core/feedback';
  import type { MemoryResult } from '../core/generated';
  import { t } from '../core/i18n';
  import Medal from '../kit/Medal.svelte';
  import { comparisonText, percentText } from './words';

  const { result, isFresh }: { result: MemoryResult; isFresh: boolean } = $props();
  const { round, comparison, band } = $derived(result);

  /** A first round is a best whatever it scored, and worth a medal only if it is perfect. */
  const hasMedal = $derived(Boolean(comparison?.isRecord && (comparison.gap || band === 'perfect')));

  onMount(() => {
    if (isFresh) signal(hasMedal ? 'win' : round.accuracy > 0 ? 'right' : 'move');
  });
</script>

<div class="verdict">
  <strong class={['figures', band]}>{percentText(round.accuracy)}</strong>
  <div>
    <h2>{t(`memory.band.${band}`)}</h2>
    {#if comparison && !hasMedal}<p class="muted">
        {comparison.isRecord ? `${t('memory.best')} · ` : ''}{comparisonText(comparison)}
      </p>{/if}
  </div>
</div>

{#if comparison && hasMedal}
  <div class="best">
    <Medal icon={Trophy} size={40} burst={isFresh} />
    <p><b>{t(isFresh ? 'memory.best.new' : 'memory.best')}</b>{comparisonText(comparison)}</p>
  </div>
{/if}

<style>
  .verdict,
  .best {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }
  :global([data-text='large']) .verdict {
    flex-wrap: wrap;
  }
  strong {
    flex: none;
    font-size: var(--text-xxl);
    letter-spacing: -0.03em;
  }
  .perfect,
  .excellent {
    color: var(--accent);
  }
  h2 {
    font-size: var(--text-m);
    font-weight: 550;
  }
  .best {
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--warning-soft);
    font-size: var(--text-s);
    line-height: 1.3;
  }
  b {
    display: block;
    font-weight: 650;
  }
</style>
