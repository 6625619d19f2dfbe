<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlayChoices, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import Thumbnail from '../game/Thumbnail.svelte';
  import Button from '../kit/Button.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import { OneAtATime } from '../kit/once.svelte';
  import Screen from '../kit/Screen.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import Slider from '../kit/Slider.svelte';
  import ClockChoice from './ClockChoice.svelte';

  const { variant, fen, choices }: { variant: Variant; fen?: string; choices: PlayChoices } = $props();

  const STRENGTHS = ['beginner', 'casual', 'club', 'strong'] as const;
  const options = $state(untrack(() => choices.last));
  const starting = new OneAtATime();

  const strength = $derived(
    STRENGTHS[Math.floor(((options.level - 1) * STRENGTHS.length) / (choices.topLevel - 1))] ?? 'full',
  );

  async function start(): Promise<void> {
    const id = await starting.run(() => call('play.new', { ...options, variant, fen }));
    if (id) router.go(`/play/${id}`, { replace: true });
  }
</script>

<Screen title={t(`kind.${variant}`)}>
  {#snippet tools()}<Button variant="quiet" href="#/rules/{variant}">{t('app.rules')}</Button>{/snippet}

  <div class="form">
    {#if fen}
      <div class="card">
        <ListRow title={t('play.fromPosition')}>
          {#snippet leading()}<Thumbnail
              game={{ kind: variant, picture: fen, side: options.side }}
            />{/snippet}
        </ListRow>
      </div>
    {/if}
    <Segmented
      label={t('play.opponent')}
      options={[
        { value: false, label: t('mode.computer') },
        { value: true, label: t('play.twoPeople') },
      ]}
      bind:value={options.twoPeople}
    />
    {#if !options.twoPeople}
      <div class="level">
        <Slider
          label={t('play.levelLabel')}
          text="{options.level} · {t(`play.strength.${strength}`)}"
          min={1}
          max={choices.topLevel}
          bind:value={options.level}
        />
        {#if choices.suggestedLevel && choices.suggestedLevel !== options.level}
          {const level = $derived(choices.suggestedLevel)}
          <Button variant="quiet" onclick={() => (options.level = level)}>
            {t('play.suggested', { level })}
          </Button>
        {/if}
      </div>
      <Segmented
        label={t('play.side')}
        options={[
          { value: 'white' as const, label: t('side.white') },
          { value: null, label: t('play.side.random') },
          { value: 'black' as const, label: t('side.black') },
        ]}
        bind:value={options.side}
      />
    {/if}
    <ClockChoice bind:control={options.timeControl} />
  </div>

  {#snippet footer()}<Button variant="primary" onclick={start}>{t('play.start')}</Button>{/snippet}
</Screen>

<style>
  .form {
    display: grid;
    gap: var(--space-4);
  }
  .level {
    display: grid;
    margin-bottom: calc(-1 * var(--space-2));
  }
</style>
