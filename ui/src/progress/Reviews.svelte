<!-- @component Accuracy and blunders over the reviewed games, and the work of reviewing the rest. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { ProgressView, ReviewAllWork, Variant } from '../core/generated';
  import { formatNumber, t } from '../core/i18n';
  import { call, on } from '../core/transport';
  import Button from '../kit/Button.svelte';
  import { OneAtATime } from '../kit/once.svelte';
  import Plot, { type Series } from '../kit/Plot.svelte';
  import Meter from '../kit/Progress.svelte';

  const { variant, view }: { variant: Variant; view: ProgressView } = $props();

  const asking = new OneAtATime();
  let work = $state.raw<ReviewAllWork | null>();

  const percent = (value: number): string => t('progress.percent', { percent: formatNumber(value) });
  const decimal = (value: number): string => formatNumber(value, 1);
  const accuracy = $derived(seriesOf('accuracy', percent));
  const blunders = $derived(seriesOf('blunders', decimal));

  function seriesOf(figure: 'accuracy' | 'blunders', format: (value: number) => string): Series {
    const values = view.steps.map((step) => step[figure]);
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    return { name: t(`progress.${figure}`), summary: t('progress.mean', { value: format(mean) }), values };
  }

  onMount(() => {
    // An event that comes first is the later news.
    void asking.run(async () => {
      const status = await call('review.allStatus', {});
      if (work === undefined) work = status.work;
    });
    return on('review.allChanged', (status) => (work = status.work));
  });
</script>

<section class="card" aria-label={t('progress.reviews')}>
  <div>
    <h2>{t('progress.reviews')}</h2>
    <p class="muted">
      {view.reviewed + view.unreviewed > 0
        ? t('progress.reviewed', {
            done: formatNumber(view.reviewed),
            total: formatNumber(view.reviewed + view.unreviewed),
          })
        : t('progress.noGames')}
    </p>
  </div>
  {#if work?.variant === variant}
    {const total = $derived(work.done + work.left)}
    <Meter
      label={t('progress.reviewing', { number: formatNumber(work.done + 1), total: formatNumber(total) })}
      percent={Math.round((100 * work.done) / total)}
      oncancel={() => asking.run(() => call('review.cancelAll', {}))}
    />
  {:else if view.unreviewed > 0}
    <Button variant="primary" onclick={() => asking.run(() => call('review.startAll', { variant }))}>
      {t('progress.reviewAll', { number: formatNumber(view.unreviewed) })}
    </Button>
  {/if}
  {#if view.steps.length > 0}
    <Plot
      series={[accuracy]}
      bottom={Math.min(80, Math.floor(Math.min(...accuracy.values) / 20) * 20)}
      top={100}
      format={percent}
    />
    <Plot series={[blunders]} top={2 * Math.ceil(Math.max(1, ...blunders.values) / 2)} format={decimal} />
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }
  h2 {
    font-size: var(--text-m);
  }
</style>
