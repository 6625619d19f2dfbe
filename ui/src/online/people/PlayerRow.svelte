<!-- @component A player in a list. It leads to their profile, and has room for a button or two beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RoomsPlayer } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { router } from '../../core/router.svelte';
  import { variants } from '../../core/usual';
  import ListRow from '../../kit/ListRow.svelte';
  import { ratingText } from '../words';

  interface Props {
    player: RoomsPlayer;
    /** In place of the dot that shows whether they are online. */
    rank?: string;
    detail?: string;
    children?: Snippet;
  }

  const { player, rank, detail, children }: Props = $props();

  const ratings = $derived(
    variants().map((game) => `${t(`kind.${game}`)}\u00a0${ratingText(player.ratings[game])}`),
  );
</script>

<div class={['player', { own: player.relation === 'you' }]}>
  <ListRow
    title={player.nickname}
    detail={detail ?? ratings.join(' · ')}
    onclick={() => router.go(`/online/players/${player.id}`)}
  >
    {#snippet leading()}
      {#if rank}
        <span class="rank figures">{rank}</span>
      {:else}
        <span
          class="presence {player.presence}"
          role="img"
          aria-label={t(`online.presence.${player.presence}`)}
        ></span>
      {/if}
    {/snippet}
  </ListRow>
  {@render children?.()}
</div>

<style>
  .player {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    align-items: center;
    padding-inline-end: var(--space-2);
    border-radius: var(--radius-l);
  }
  .own {
    background: var(--accent-soft);
  }
  .rank {
    min-width: 1.5em;
    font-weight: 650;
    text-align: center;
  }
  /* Hollow, round or square, so that the three differ by more than hue. */
  .presence {
    flex: none;
    width: 12px;
    height: 12px;
    border: 2px solid var(--line-strong);
    border-radius: 50%;
  }
  .online {
    border: 6px solid var(--mark-good);
  }
  .playing {
    border: 6px solid var(--mark-warn);
    border-radius: 2px;
  }
</style>
