<!-- @component One game's rating, and how it got there. -->
<script lang="ts">
  import type { RoomsRating, RoomsRatingPoint } from '../../core/generated';
  import { formatDate, formatNumber, t } from '../../core/i18n';
  import Plot from '../../kit/Plot.svelte';
  import { ratingText, recordText } from '../words';

  const { rating, history }: { rating: RoomsRating; history: RoomsRatingPoint[] } = $props();

  const AXIS_STEP = 100;
  const [first] = $derived(history);
  const values = $derived(
    first ? [first.rating - first.change, ...history.map((point) => point.rating)] : [],
  );
</script>

<div class="card stack">
  <div>
    <p class="value figures">{ratingText(rating)}</p>
    <p class="muted">{recordText(rating)}</p>
    {#if rating.provisional}<p class="muted">{t('online.provisional')}</p>{/if}
  </div>
  {#if first}
    <Plot
      series={[
        { name: t('online.rating'), summary: t('online.since', { date: formatDate(first.at) }), values },
      ]}
      bottom={(Math.ceil(Math.min(...values) / AXIS_STEP) - 1) * AXIS_STEP}
      top={(Math.floor(Math.max(...values) / AXIS_STEP) + 1) * AXIS_STEP}
      format={(value) => formatNumber(value)}
    />
  {/if}
</div>

<style>
  .card {
    padding: var(--space-4);
  }
  .value {
    font-size: var(--text-xxl);
    font-weight: 650;
    line-height: 1.1;
  }
</style>
