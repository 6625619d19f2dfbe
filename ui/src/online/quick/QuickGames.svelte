<!-- @component The four quick games, one tap each, under the choice of game and whether it is rated. -->
<script lang="ts">
  import type { RoomsPool, RoomsQuickGame } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { attempt } from '../../core/notices.svelte';
  import { settings } from '../../core/settings.svelte';
  import { lastGame, noteGame } from '../../core/usual';
  import Segmented from '../../kit/Segmented.svelte';
  import { ratedChoices, ratedGames } from '../lobby/choices';
  import { paceText } from '../words';

  interface Props {
    pools?: RoomsPool[];
    onchoose: (game: RoomsQuickGame) => void;
  }

  const { pools = [], onchoose }: Props = $props();

  const PACES = [
    { minutes: 3, incrementSeconds: 2, speed: 'blitz' },
    { minutes: 5, incrementSeconds: 3, speed: 'blitz' },
    { minutes: 10, incrementSeconds: 0, speed: 'rapid' },
    { minutes: 15, incrementSeconds: 10, speed: 'rapid' },
  ] as const;
  const game = $derived(lastGame());
  const rated = $derived(!settings.current.casualGames);
  const shown = $derived(pools.filter((pool) => pool.game.game === game && pool.game.rated === rated));
</script>

<div class="quick">
  <div class="row">
    <Segmented hideLabel label={t('online.game')} options={ratedGames()} value={game} onchange={noteGame} />
    <Segmented
      hideLabel
      label={t('online.rating')}
      options={ratedChoices()}
      value={rated}
      onchange={(chosen) => attempt(settings.change({ casualGames: !chosen }))}
    />
  </div>
  <div class="paces">
    {#each PACES as { speed, ...pace } (pace.minutes)}
      {const number = $derived(shown.find((pool) => pool.game.minutes === pace.minutes)?.waiting)}
      <button type="button" onclick={() => onchoose({ game, rated, ...pace })}>
        <strong class="figures">{paceText(pace)}</strong>
        <span>{number ? t('online.quick.waiting', { number }) : t(`online.quick.${speed}`)}</span>
      </button>
    {/each}
  </div>
</div>

<style>
  .quick,
  .paces {
    display: grid;
    gap: var(--space-2);
  }
  .row > :global(*) {
    flex-basis: 9rem;
  }
  .paces {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  :global([data-text='large']) .paces {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  button {
    display: grid;
    place-content: center;
    min-height: 4.5rem;
    padding: var(--space-1);
    border-radius: var(--radius-l);
    background: var(--accent-soft);
    text-align: center;
  }
  button:active {
    filter: brightness(0.94);
  }
  strong {
    font-size: var(--text-l);
    font-weight: 700;
  }
  span {
    font-size: var(--text-xs);
    line-height: 1.2;
  }
</style>
