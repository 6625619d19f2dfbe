<!-- @component The streak, beside the last seven days. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import type { MemoryStreak } from '../core/generated';
  import { t } from '../core/i18n';
  import { dayText } from './words';

  const { streak }: { streak: MemoryStreak } = $props();
  const daysPlayed = $derived(streak.week.filter(([, played]) => played).length);
</script>

<div class="streak">
  <p>
    <span class={['flame', { lit: streak.playedToday }]}><Flame size={22} /></span>
    {streak.current ? t('memory.streak', { count: streak.current }) : t('memory.streak.none')}
  </p>
  <div class="week" role="img" aria-label={t('memory.streak.week', { days: daysPlayed })}>
    {#each streak.week as [day, played] (day)}
      <span class={{ played }}>{dayText(day, { weekday: 'narrow' })}</span>
    {/each}
  </div>
</div>

<style>
  .streak {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  }
  p {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    font-size: var(--text-s);
    font-weight: 550;
  }
  .flame {
    display: flex;
    color: var(--muted);
  }
  .lit {
    color: var(--mark-warn);
  }
  .lit :global(svg) {
    fill: var(--warning-soft);
  }
  .week {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
  }
  .week span {
    display: grid;
    place-items: center;
    width: 1.375rem;
    height: 1.375rem;
    border-radius: 50%;
    background: var(--sunken);
    color: var(--muted);
    font-size: 0.6875rem;
    font-weight: 650;
    line-height: 1;
  }
  .week span:last-child {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .week .played {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
