<script lang="ts">
  import { onMount } from 'svelte';
  import type { RoomsRoomOptions, RoomsSettings } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { attempt } from '../../core/notices.svelte';
  import { call } from '../../core/transport';
  import { variants } from '../../core/usual';
  import Button from '../../kit/Button.svelte';
  import Segmented from '../../kit/Segmented.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import Toggle from '../../kit/Toggle.svelte';
  import { online } from '../online.svelte';
  import { accesses, games, increments, minRatings, times } from './choices';

  const { onclose }: { onclose: () => void } = $props();

  const FIRST: RoomsSettings = {
    game: variants()[0],
    access: 'open',
    time: '10',
    minRating: 0,
    partnersShowCards: false,
  };
  const PLAIN: RoomsRoomOptions = { incrementSeconds: 0, rated: true, randomColours: false };
  let options = $state(PLAIN);
  let chosen = $state<RoomsSettings>();

  onMount(async () => {
    const last = await attempt(call('online.lastRoomSettings', {}));
    options = (await attempt(call('online.lastRoomOptions', {}))) ?? PLAIN;
    chosen = { ...FIRST, ...last, ...(last?.game === 'cards' && { time: FIRST.time }) };
  });

  function create(shown: RoomsSettings): void {
    const hidden =
      shown.game === 'cards' ? ({ time: 'unlimited', minRating: 0 } as const) : { partnersShowCards: false };
    const settings = { ...shown, ...hidden };
    const incrementSeconds = shown.time === 'unlimited' ? 0 : options.incrementSeconds;
    online.enter(
      online.isModern && shown.game !== 'cards'
        ? { type: 'create-room-with', settings, options: { ...options, incrementSeconds } }
        : { type: 'create-room', settings },
    );
    onclose();
  }
</script>

{#if chosen}
  <Sheet title={t('online.create')} {onclose}>
    <Segmented hideLabel label={t('online.game')} options={games()} bind:value={chosen.game} />
    <Segmented hideLabel label={t('online.access')} options={accesses()} bind:value={chosen.access} />
    <p class="muted">{t(`online.access.${chosen.access}.detail`)}</p>
    {#if chosen.game === 'cards'}
      <Toggle label={t('cards.partnersShow')} bind:checked={chosen.partnersShowCards} />
      <p class="muted">{t('online.create.cards')}</p>
    {:else}
      <Segmented label={t('online.time')} options={times()} columns={3} bind:value={chosen.time} />
      {#if online.isModern && chosen.time !== 'unlimited'}
        <Segmented
          label={t('play.clock.increment')}
          options={increments()}
          bind:value={options.incrementSeconds}
        />
      {/if}
      <Segmented label={t('online.minRating')} options={minRatings()} bind:value={chosen.minRating} />
      {#if online.isModern}
        <div>
          <Toggle
            label={t('online.casual.detail')}
            bind:checked={() => !options.rated, (isCasual) => (options.rated = !isCasual)}
          />
          <Toggle label={t('online.randomColours')} bind:checked={options.randomColours} />
        </div>
      {/if}
    {/if}
    <Button variant="primary" onclick={() => chosen && create(chosen)}>{t('online.create.confirm')}</Button>
  </Sheet>
{/if}
