<!-- @component The unranked training, in the game and at the setting that the trainer's screen has chosen. -->
<script lang="ts">
  import Mountain from '@lucide/svelte/icons/mountain';
  import Shapes from '@lucide/svelte/icons/shapes';
  import type { MemoryClimb, MemorySetting, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import ListRow from '../kit/ListRow.svelte';
  import Section from '../kit/Section.svelte';
  import { startRound } from './start';

  const { variant, setting, climbs }: { variant: Variant; setting: MemorySetting; climbs: MemoryClimb[] } =
    $props();
  const climb = $derived(climbs.find((it) => it.variant === variant));
</script>

<Section title={t('memory.training')}>
  <div class="card">
    <ListRow
      icon={Shapes}
      title={t('memory.drill.real')}
      detail={t('memory.drill.real.detail')}
      onclick={() => startRound({ drill: 'real', variant, setting })}
    />
    <ListRow
      icon={Mountain}
      title={t('memory.drill.climb')}
      detail={t('memory.drill.climb.detail')}
      onclick={() => startRound({ drill: 'climb', variant })}
    >
      {#snippet trailing()}
        {#if climb?.highest}<span class="badge">{t('memory.pieces', { count: climb.next })}</span>{/if}
      {/snippet}
    </ListRow>
  </div>
</Section>

<style>
  .card {
    padding: var(--space-1);
  }
</style>
