<!-- @component White's chances through the game. It is also a slider over the moves. -->
<script lang="ts">
  import type { ReviewReport } from '../core/generated';
  import { t } from '../core/i18n';
  import { scoreText } from './words';

  const { report, ply, onchoose }: { report: ReviewReport; ply: number; onchoose: (ply: number) => void } =
    $props();

  const last = $derived(Math.max(1, report.evaluations.length - 1));
  const outline = $derived(report.evaluations.map(({ white }, x) => `${x},${100 - white}`).join(' '));
  const here = $derived(report.evaluations[ply]);
</script>

<div class="graph">
  <svg viewBox="0 0 {last} 100" preserveAspectRatio="none" aria-hidden="true">
    <polygon points="0,100 {outline} {last},100" />
    <path class="level" d="M0 50H{last}" />
    {#if here}<path class="here" d="M{ply} 0V100" />{/if}
  </svg>
  {#each report.turningPoints as { ply: before, judgement } (before)}
    <i
      class={judgement}
      style:left="{(100 * (before + 1)) / last}%"
      style:bottom="clamp(8%, {report.evaluations[before + 1]?.white}%, 92%)"
    ></i>
  {/each}
  <input
    type="range"
    min="0"
    max={last}
    value={Math.max(ply, 0)}
    aria-label={t('review.graph')}
    aria-valuetext={here && scoreText(here.score)}
    oninput={(event) => onchoose(event.currentTarget.valueAsNumber)}
  />
</div>

<style>
  .graph {
    position: relative;
    flex: none;
    height: clamp(56px, 11vh, 110px);
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-s);
    background: var(--piece-black);
    direction: ltr;
  }
  .graph:focus-within {
    outline: 2px solid var(--accent);
  }
  svg,
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
  }
  input {
    opacity: 0;
    appearance: none;
    cursor: pointer;
    touch-action: pan-y;
  }
  input::-webkit-slider-thumb {
    width: 1px;
    height: 100px;
    appearance: none;
  }
  polygon {
    fill: var(--piece-white);
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .level {
    stroke: var(--line-strong);
  }
  .here {
    stroke: var(--mark-note);
    stroke-width: 3;
  }
  i {
    position: absolute;
    width: 9px;
    height: 9px;
    border: 1px solid var(--piece-white);
    border-radius: 50%;
    background: var(--line-strong);
    transform: translate(-50%, 50%);
  }
  .mistake {
    background: var(--mark-warn);
  }
  .blunder {
    background: var(--mark-bad);
  }
</style>
