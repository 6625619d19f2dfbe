<!-- @component What waits today: an unfinished round, the daily position and the streak. -->
<script lang="ts">
  import CalendarCheck from '@lucide/svelte/icons/calendar-check';
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Play from '@lucide/svelte/icons/play';
  import type { MemoryOverview, MemoryRules } from '../core/generated';
  import { t } from '../core/i18n';
  import ListRow from '../kit/ListRow.svelte';
  import { startRound } from './start';
  import Streak from './Streak.svelte';
  import { percentText, settingText } from './words';

  const { rules, overview }: { rules: MemoryRules; overview: MemoryOverview } = $props();
</script>

<div class="card">
  {#if overview.unfinished}
    <ListRow
      icon={Play}
      title={t('memory.continue')}
      detail={t('memory.continue.detail')}
      href="#/memory/round"
    />
  {/if}
  {#if overview.daily}
    <ListRow
      icon={CalendarCheck}
      title={t('memory.source.daily')}
      detail={t('memory.daily.done', { accuracy: percentText(overview.daily.accuracy) })}
      href="#/memory/result/{overview.daily.id}"
    />
  {:else}
    <ListRow
      icon={CalendarDays}
      title={t('memory.source.daily')}
      detail={settingText(rules.daily)}
      onclick={() => startRound({ source: 'daily' })}
    >
      {#snippet trailing()}<span class="badge">{t('memory.daily.once')}</span>{/snippet}
    </ListRow>
  {/if}
  <Streak streak={overview.streak} />
</div>

<style>
  .card {
    padding: var(--space-1);
  }
</style>
