<!-- @component One of the player's ratings, with its graph once there is something to draw. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OwnRating } from '../core/generated';
  import { signed, t } from '../core/i18n';
  import Plot from '../kit/Plot.svelte';

  interface Props {
    title: string;
    rating: OwnRating;
    detail: string;
    children?: Snippet;
  }

  const { title, rating, detail, children }: Props = $props();

  const { history } = $derived(rating);
  const change = $derived(rating.value - (history[0] ?? rating.value));
</script>

<section class="card" aria-label={title}>
  <div class="head">
    <div>
      <h2>{title}</h2>
      <p class="muted">{detail}</p>
    </div>
    {#if history.length > 0}
      <p class="value">
        <strong class="figures">{rating.value}</strong>
        {#if rating.isProvisional}<span class="muted">{t('progress.provisional')}</span>{/if}
      </p>
    {/if}
  </div>
  {#if history.length > 1}
    <Plot
      series={[
        {
          name: t('progress.latest', { results: history.length }),
          summary: signed(change),
          values: history,
        },
      ]}
      bottom={Math.floor(Math.min(...history) / 100) * 100}
      top={Math.floor(Math.max(...history) / 100) * 100 + 100}
      format={String}
    />
  {/if}
  {@render children?.()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }
  .head {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
  }
  h2 {
    font-size: var(--text-m);
  }
  .value {
    display: grid;
    flex: none;
    align-content: start;
    text-align: end;
  }
  strong {
    color: var(--accent);
    font-size: var(--text-xl);
    line-height: 1.1;
  }
</style>
