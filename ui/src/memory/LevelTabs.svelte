<!-- @component Chooses the level that a screen is about. -->
<script lang="ts">
  import type { MemoryLevel, MemoryRules } from '../core/generated';
  import { t } from '../core/i18n';
  import Segmented from '../kit/Segmented.svelte';

  interface Props {
    rules: MemoryRules;
    level: MemoryLevel;
    onchange: (level: MemoryLevel) => void;
  }

  const { rules, level, onchange }: Props = $props();
</script>

<!-- With more columns than levels, each takes the width that its name needs. -->
<Segmented
  label={t('memory.level')}
  hideLabel
  columns={2 * rules.levels.length}
  options={rules.levels.map(([value]) => ({ value, label: t(`memory.level.${value}`) }))}
  value={level}
  {onchange}
/>
