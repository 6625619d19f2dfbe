<script lang="ts">
  import type { ReviewEvaluation } from '../core/generated';
  import { t } from '../core/i18n';
  import { scoreText } from './words';

  const { evaluation, text, count }: { evaluation?: ReviewEvaluation; text: string; count?: string } =
    $props();

  /** The bar stays where it was until the engine has a word on the new position. */
  let last = 50;
  const white = $derived.by(() => (last = evaluation?.white ?? last));
  const score = $derived(evaluation ? scoreText(evaluation.score) : '…');
</script>

<div class="words">
  <strong class="figures">{score}</strong>
  <span class="one-line muted">{text}</span>
  {#if count}<span class="badge figures">{count}</span>{/if}
</div>
<div
  class="bar"
  role="meter"
  aria-label={t('review.evaluation')}
  aria-valuenow={Math.round(white)}
  aria-valuetext={score}
>
  <div style:transform="scaleX({white / 100})"></div>
</div>

<style>
  .words {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0 var(--space-3) 2px;
  }
  strong {
    flex: none;
    min-width: 2.5rem;
  }
  .one-line {
    flex: 1;
  }
  .bar {
    position: relative;
    flex: none;
    height: 12px;
    border: 1px solid var(--line-strong);
    background: var(--piece-black);
  }
  .bar > div {
    height: 100%;
    background: var(--piece-white);
    transform-origin: left;
    transition: transform calc(2 * var(--motion)) ease-out;
  }
  .bar::after {
    content: '';
    position: absolute;
    inset: 0 auto 0 calc(50% - 1px);
    width: 2px;
    background: var(--mark-warn);
  }
</style>
