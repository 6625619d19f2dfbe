<script lang="ts">
  import { onMount } from 'svelte';
  import type { RoomsSettings } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { attempt } from '../../core/notices.svelte';
  import { call } from '../../core/transport';
  import { variants } from '../../core/usual';
  import Button from '../../kit/Button.svelte';
  import Segmented from '../../kit/Segmented.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import Toggle from '../../kit/Toggle.svelte';
  import { online } from '../online.svelte';
  import { accesses, games, minRatings, times } from './choices';

  const { onclose }: { onclose: () => void } = $props();

  const FIRST: RoomsSettings = {
    game: variants()[0],
    access: 'open',
    time: '10',
    minRating: 0,
    partnersShowCards: false,
  };
  let chosen = $state<RoomsSettings>();

  onMount(async () => {
    const last = await attempt(call('online.lastRoomSettings', {}));
    chosen = { ...FIRST, ...last, ...(last?.game === 'cards' && { time: FIRST.time }) };
  });

  function create(shown: RoomsSettings): void {
    const hidden =
      shown.game === 'cards' ? ({ time: 'unlimited', minRating: 0 } as const) : { partnersShowCards: false };
    online.enter({ type: 'create-room', settings: { ...shown, ...hidden } });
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
      <Segmented label={t('online.minRating')} options={minRatings()} bind:value={chosen.minRating} />
    {/if}
    <Button variant="primary" onclick={() => chosen && create(chosen)}>{t('online.create.confirm')}</Button>
  </Sheet>
{/if}
