<!-- @component One game's best round at each count of pieces that has been played, and the top of its climb. -->
<script lang="ts">
  import Mountain from '@lucide/svelte/icons/mountain';
  import type { MemoryRound, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import ListRow from '../kit/ListRow.svelte';
  import Section from '../kit/Section.svelte';
  import { percentText, timeText } from './words';

  interface Props {
    variant: Variant;
    records: MemoryRound[];
    highest: number | null | undefined;
  }

  const { variant, records, highest }: Props = $props();
</script>

{#if records.length > 0 || highest}
  <Section title={t(`memory.records.${variant}`)}>
    <div class="card">
      {#each records as { id, setting, accuracy, viewMs, solveMs } (id)}
        <ListRow
          title={t('memory.pieces', { count: setting.pieces })}
          detail="{t('memory.viewTime')} {timeText(viewMs)} · {t('memory.solveTime')} {timeText(solveMs)}"
          href="#/memory/result/{id}"
        >
          {#snippet trailing()}<strong class="figures">{percentText(accuracy)}</strong>{/snippet}
        </ListRow>
      {/each}
      {#if highest}
        <ListRow
          icon={Mountain}
          title={t('memory.climb.highest', { pieces: t('memory.pieces', { count: highest }) })}
        />
      {/if}
    </div>
  </Section>
{/if}

<style>
  .card {
    padding: var(--space-1);
  }
</style>
