<!-- @component A line of a result's card: two people's running score, or what became of the rating. -->
<script lang="ts">
  import type { PlayResult, PlayView, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import RatingChange from '../game/RatingChange.svelte';
  import { scoreText } from '../game/words';

  const { view, rating }: { view: PlayView; rating: PlayResult['rating'] | undefined } = $props();

  const nameOf = (side: Side): string => view.names[side] ?? t(`side.${side}`);
</script>

{#if view.score}
  <p class="score">
    <span class="one-line">{nameOf('white')}</span>
    <strong class="figures">{scoreText(view.score.white)} – {scoreText(view.score.black)}</strong>
    <span class="one-line">{nameOf('black')}</span>
  </p>
{:else if rating}
  <RatingChange rating="{rating.value}{rating.isProvisional ? '?' : ''}" change={rating.change} />
{:else if rating === null}
  <p class="muted">{t(view.coached ? 'play.unrated.coached' : 'play.unrated.setUp')}</p>
{/if}

<style>
  .score {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
  }
  .score > :first-child {
    text-align: end;
  }
  strong {
    font-size: var(--text-l);
  }
  .muted {
    padding: 0 var(--space-1);
  }
</style>
