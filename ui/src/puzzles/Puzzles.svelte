<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import Target from '@lucide/svelte/icons/target';
  import { untrack } from 'svelte';
  import type { PuzzleOverview, PuzzleThemeResults, ReviewDue } from '../core/generated';
  import { counted, formatNumber, t } from '../core/i18n';
  import { call, messageOf } from '../core/transport';
  import RatingCard from '../game/RatingCard.svelte';
  import Thumbnail from '../game/Thumbnail.svelte';
  import VariantChoice, { variantOf } from '../game/VariantChoice.svelte';
  import { topicName } from '../game/why';
  import Button from '../kit/Button.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Screen from '../kit/Screen.svelte';
  import Section from '../kit/Section.svelte';

  const { game }: { game?: string } = $props();

  let variant = $state(untrack(() => variantOf(game)));
  let loads = $state(0);

  const loading = $derived.by((): Promise<[PuzzleOverview, ReviewDue]> => {
    void loads;
    return Promise.all([call('puzzles.overview', { variant }), call('review.due', {})]);
  });

  function weakFirst(themes: PuzzleThemeResults[]): PuzzleThemeResults[] {
    return [...themes].sort((a, b) => Number(b.strength === 'weak') - Number(a.strength === 'weak'));
  }

  function dailyText({ isSolved, side }: PuzzleOverview['daily']): string {
    if (isSolved === null) return t(`game.toMove.${side}`);
    return t(isSolved ? 'puzzles.daily.solved' : 'puzzles.daily.missed');
  }
</script>

<!-- The day may have changed while the app was away. -->
<svelte:document onvisibilitychange={() => document.hidden || loads++} />

<Screen title={t('puzzles.title')}>
  <div class="stack">
    <VariantChoice bind:variant path="/puzzles" />
    {#await loading then [{ rating, solved, total, daily, run, themes }, { due }]}
      <div class="card">
        <ListRow title={t('puzzles.daily')} detail={dailyText(daily)} href="#/puzzles/{variant}/daily">
          {#snippet leading()}
            <Thumbnail game={{ kind: variant, picture: daily.fen, side: daily.side }} />
          {/snippet}
        </ListRow>
        <ListRow
          icon={Flame}
          title={t('puzzles.run')}
          detail={t(`puzzles.run.${run.length > 0 ? 'state' : run.best > 0 ? 'best' : 'about'}`, run)}
          href="#/puzzles/{variant}/run"
        />
        {#if due > 0}<ListRow icon={Target} title={t('library.due', counted(due))} href="#/mistakes" />{/if}
      </div>
      <RatingCard
        title={t('puzzles.rating')}
        {rating}
        detail={t('puzzles.solvedOf', { solved: formatNumber(solved), total: formatNumber(total) })}
      />
      <Section title={t('puzzles.themes')}>
        <div class="card">
          {#each weakFirst(themes) as { theme, total, tried, solved, strength } (theme)}
            <ListRow
              title={topicName(theme)}
              detail={tried > 0
                ? t('puzzles.solvedOf', { solved, total: tried })
                : t('puzzles.count', counted(total))}
              href="#/puzzles/{variant}/rated?topic={theme}"
            >
              {#snippet trailing()}
                {#if strength}<span class={['badge', strength]}>{t(`puzzles.${strength}`)}</span>{/if}
              {/snippet}
            </ListRow>
          {/each}
        </div>
      </Section>
      <p class="muted">{t('puzzles.about')}</p>
    {:catch error}
      <p class="error" role="alert">{messageOf(error)}</p>
      <Button onclick={() => loads++}>{t('app.retry')}</Button>
    {/await}
  </div>

  {#snippet footer()}
    <Button variant="primary" href="#/puzzles/{variant}/rated">{t('puzzles.solve')}</Button>
  {/snippet}
</Screen>

<style>
  .weak {
    background: var(--warning-soft);
    color: var(--ink);
  }
</style>
