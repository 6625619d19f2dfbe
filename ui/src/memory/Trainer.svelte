<!-- @component The trainer's first screen: today's position, the set-up of a round, and the way to the rest. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import History from '@lucide/svelte/icons/rotate-ccw-clock';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';
  import type { MemoryOverview, MemoryRules } from '../core/generated';
  import { t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import { variants } from '../core/usual';
  import Button from '../kit/Button.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Screen from '../kit/Screen.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import Slider from '../kit/Slider.svelte';
  import Drills from './Drills.svelte';
  import LevelPicker from './LevelPicker.svelte';
  import SecondsSlider from './SecondsSlider.svelte';
  import { startRound } from './start';
  import SuggestionRow from './SuggestionRow.svelte';
  import Today from './Today.svelte';

  const { rules, overview }: { rules: MemoryRules; overview: MemoryOverview } = $props();

  // A new day brings a new overview, which must not move the sliders.
  const last = untrack(() => overview.choices);
  let variant = $state(last.variant);
  let pieces = $state(last.setting.pieces);
  let seconds = $state(last.setting.seconds);

  const level = $derived(rules.levels.find(([, setting]) => setting.pieces === pieces)?.[0]);
  const standing = $derived.by(() => {
    if (variant === 'makruk') return t('memory.standing.makruk');
    return level
      ? t('memory.rankedUnder', { level: t(`memory.level.${level}`) })
      : t('memory.standing.custom');
  });
</script>

<Screen title={t('kind.memory')}>
  {#snippet tools()}
    <IconButton
      icon={Trophy}
      label={t('memory.leaderboard')}
      onclick={() => router.go(`/memory/leaderboard?level=${level ?? ''}`)}
    />
    <IconButton icon={ChartLine} label={t('memory.progress')} onclick={() => router.go('/memory/progress')} />
  {/snippet}
  <div class="stack">
    <Today {rules} {overview} />
    <LevelPicker {rules} {level} onchoose={(setting) => ({ pieces, seconds } = setting)} />
    <div class="card sliders">
      <Slider
        label={t('memory.slider.pieces')}
        text={t('memory.pieces', { count: pieces })}
        min={rules.pieces.start}
        max={rules.pieces.end}
        bind:value={pieces}
      />
      <SecondsSlider {rules} bind:seconds />
      <Segmented
        label={t('memory.game')}
        hideLabel
        options={variants().map((value) => ({ value, label: t(`kind.${value}`) }))}
        bind:value={variant}
      />
    </div>
    <Drills {variant} setting={{ pieces, seconds }} climbs={overview.climbs} />

    <nav class="card list" aria-label={t('kind.memory')}>
      <SuggestionRow suggestion={overview.suggestion} {variant} />
      <ListRow
        icon={Trophy}
        title={t('memory.leaderboard')}
        href="#/memory/leaderboard?level={level ?? ''}"
      />
      <ListRow icon={ChartLine} title={t('memory.progress')} href="#/memory/progress" />
      <ListRow icon={History} title={t('memory.history')} href="#/memory/history" />
      <ListRow icon={BookOpen} title={t('app.rules')} href="#/memory/rules" />
    </nav>
  </div>
  {#snippet footer()}
    <p class="muted" aria-live="polite">{standing}</p>
    <Button
      variant="primary"
      onclick={() => startRound({ source: 'dealt', variant, setting: { pieces, seconds } })}
    >
      {t('memory.start')}
    </Button>
  {/snippet}
</Screen>

<style>
  .list {
    padding: var(--space-1);
  }
  .sliders {
    padding: var(--space-3) var(--space-4);
  }
  p {
    margin: calc(-1 * var(--space-1)) 0;
    text-align: center;
  }
</style>
