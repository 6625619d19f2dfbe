<!-- @component The way out of a level's empty state. -->
<script lang="ts">
  import type { MemoryLevel, MemoryRules } from '../core/generated';
  import { t } from '../core/i18n';
  import Button from '../kit/Button.svelte';
  import { startRound } from './start';

  const { rules, level }: { rules: MemoryRules; level: MemoryLevel } = $props();
  const setting = $derived(rules.levels.find(([name]) => name === level)?.[1]);
</script>

{#if setting}
  <Button variant="primary" onclick={() => startRound({ source: 'dealt', variant: 'chess', setting })}>
    {t('memory.playRound')}
  </Button>
{/if}
