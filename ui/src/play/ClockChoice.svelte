<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameTimeControl } from '../core/generated';
  import { t } from '../core/i18n';
  import Segmented from '../kit/Segmented.svelte';
  import Slider from '../kit/Slider.svelte';

  let { control = $bindable() }: { control: GameTimeControl | null } = $props();

  type Choice = number | 'none' | 'custom';

  const PRESET_MINUTES = [5, 10, 30, 60];
  const last = untrack(() => control);
  let minutes = $state(Math.max(1, Math.round((last?.initialSeconds ?? 900) / 60)));
  let increment = $state(last?.incrementSeconds ?? 10);
  let choice = $state<Choice>(
    last
      ? (PRESET_MINUTES.find((preset) => preset * 60 === last.initialSeconds && !last.incrementSeconds) ??
          'custom')
      : 'none',
  );

  $effect(() => {
    if (choice === 'none') control = null;
    else if (choice === 'custom') control = { initialSeconds: minutes * 60, incrementSeconds: increment };
    else control = { initialSeconds: choice * 60, incrementSeconds: 0 };
  });
</script>

<Segmented
  label={t('play.clock')}
  columns={3}
  options={[
    { value: 'none' as Choice, label: t('play.clock.none') },
    ...PRESET_MINUTES.map((value) => ({ value, label: t('play.clock.minutes', { minutes: value }) })),
    { value: 'custom' as Choice, label: t('play.clock.custom') },
  ]}
  bind:value={choice}
/>
{#if choice === 'custom'}
  <Slider
    label={t('play.clock.each')}
    text={t('play.clock.minutes', { minutes })}
    min={1}
    max={120}
    bind:value={minutes}
  />
  <Slider
    label={t('play.clock.increment')}
    text={t('play.clock.seconds', { seconds: increment })}
    min={0}
    max={60}
    bind:value={increment}
  />
{/if}
