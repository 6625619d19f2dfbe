<!-- @component Chooses how long a position is shown. -->
<script lang="ts">
  import type { MemoryRules } from '../core/generated';
  import { t } from '../core/i18n';
  import Slider from '../kit/Slider.svelte';

  let { rules, seconds = $bindable() }: { rules: MemoryRules; seconds: number } = $props();
</script>

<Slider
  label={t('memory.slider.seconds')}
  text={t('memory.seconds', { count: seconds })}
  min={rules.seconds.start}
  max={rules.seconds.end}
  bind:value={seconds}
/>
