<!-- @component The line over the board: what to do, the clock, and a bar for the time or the pieces left. -->
<script lang="ts">
  import { formatNumber, t } from '../core/i18n';
  import { clockText } from '../game/words';
  import type { Session } from './session.svelte';

  const TICK_MS = 100;

  const { session }: { session: Session } = $props();
  let now = $state(0);

  $effect(() => {
    const ticker = setInterval(() => (now = performance.now()), TICK_MS);
    return () => clearInterval(ticker);
  });

  const view = $derived(session.view);
  const passed = $derived(view.stage === 'ready' ? 0 : Math.max(0, now - session.viewedAt));
  const placed = $derived(session.pieces.length);
  const total = $derived(view.setting.pieces);

  const advice = $derived.by(() => {
    if (view.resumed) return t('memory.rebuild.resumed', { placed, total });
    return placed === 0 ? t('memory.rebuild.help') : t('memory.rebuild.count', { placed, total });
  });
</script>

{#snippet line(title: string, text: string, clock: string | undefined)}
  <div class="line">
    <div>
      <h2>{title}</h2>
      <p class="muted">{text}</p>
    </div>
    {#if clock}<span class="figures" role="timer">{clock}</span>{/if}
  </div>
{/snippet}

{#if view.stage === 'rebuild'}
  {@render line(
    t('memory.rebuild'),
    advice,
    view.solveMs === null ? undefined : clockText(view.solveMs + passed),
  )}
  <div class="track">
    <div
      class={['bar', { over: placed > total }]}
      style:transform="scaleX({Math.min(1, placed / total)})"
    ></div>
  </div>
{:else}
  {@render line(
    t('memory.view'),
    t('memory.pieces', { count: total }),
    formatNumber(Math.max(1, Math.ceil((view.viewLeftMs - passed) / 1000))),
  )}
  <div class="track">
    <div
      class={['bar', { draining: view.stage === 'view' }]}
      style:animation-duration="{view.viewLeftMs}ms"
    ></div>
  </div>
{/if}

<style>
  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    padding: 0 var(--space-3) var(--space-2);
  }
  p {
    line-height: 1.2;
  }
  span {
    font-size: var(--text-xl);
    font-weight: 650;
  }
  .track {
    flex: none;
    margin: 0 var(--space-3) var(--space-2);
    overflow: hidden;
    border-radius: 99px;
    background: var(--line);
  }
  .bar {
    height: 6px;
    background: var(--accent);
    transform-origin: left;
    transition: transform var(--motion) ease-out;
  }
  .over {
    background: var(--danger);
  }
  @media (prefers-reduced-motion: no-preference) {
    .draining {
      animation: drain linear forwards;
    }
  }
  @keyframes drain {
    to {
      transform: scaleX(0);
    }
  }
</style>
