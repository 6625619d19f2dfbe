<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlayChoices, PlayOptions, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import { opponentName } from '../game/opponents';
  import Thumbnail from '../game/Thumbnail.svelte';
  import Button from '../kit/Button.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import { OneAtATime } from '../kit/once.svelte';
  import Screen from '../kit/Screen.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import Toggle from '../kit/Toggle.svelte';
  import ClockChoice from './ClockChoice.svelte';
  import OddsChoice from './OddsChoice.svelte';
  import OpponentChoice from './OpponentChoice.svelte';
  import TwoPeople from './TwoPeople.svelte';

  const { variant, fen, choices }: { variant: Variant; fen?: string; choices: PlayChoices } = $props();

  const options = $state(untrack((): PlayOptions => ({ coach: 'usual', ...choices.last })));
  let names = $state(untrack(() => choices.last.names ?? { white: '', black: '' }));
  const starting = new OneAtATime();

  const isUsuallyCoached = $derived(
    !options.twoPeople && choices.opponents.some((it) => it.level === options.level && it.isUsuallyCoached),
  );

  async function start(): Promise<void> {
    const id = await starting.run(() => call('play.new', { ...options, names, variant, fen }));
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
    {#if options.twoPeople}
      <TwoPeople {variant} bind:names />
    {:else}
      <div class="level">
        <OpponentChoice opponents={choices.opponents} bind:level={options.level} />
        {#if choices.suggestedOpponent && choices.suggestedOpponent !== options.level}
          {const level = $derived(choices.suggestedOpponent)}
          <Button variant="quiet" onclick={() => (options.level = level)}>
            {t('play.suggested', { name: opponentName(level) })}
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
    <div class="card">
      <Toggle
        label={t('coach.title')}
        detail={t('coach.about')}
        bind:checked={
          () => options.coach === 'on' || (options.coach === 'usual' && isUsuallyCoached),
          (isOn) => (options.coach = isOn ? 'on' : 'off')
        }
      />
    </div>
    <ClockChoice bind:control={options.timeControl} />
    {#if !fen}<OddsChoice {variant} twoPeople={options.twoPeople} bind:odds={options.odds} />{/if}
  </div>

  {#snippet footer()}<Button variant="primary" onclick={start}>{t('play.start')}</Button>{/snippet}
</Screen>

<style>
  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }
  .card {
    padding: var(--space-1) var(--space-3);
  }
  .level {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
