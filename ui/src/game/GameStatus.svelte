<!-- @component The line under the board: whose turn it is, with any draw offer or count. -->
<script lang="ts">
  import type { Declaration, GameView, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import Banner from '../kit/Banner.svelte';
  import Button from '../kit/Button.svelte';
  import { openingAfter } from './why';
  import { opposite, turnText, type Names } from './words';

  interface Props {
    game: GameView;
    mine: Side | null;
    names?: Names;
    ondeclare: (side: Side, declaration: Declaration) => void;
  }

  const { game, mine, names, ondeclare }: Props = $props();

  /** By then the name says little of the position. */
  const LAST_NAMED_PLY = 30;
  const opening = $derived(game.history.length <= LAST_NAMED_PLY ? openingAfter(game.history) : undefined);
  const speaker = $derived(mine ?? game.turn);
  const offeredTo = $derived(game.drawOffer && opposite(game.drawOffer));
  const turn = $derived(turnText(game, mine, names));

  function countText(counting: Side): string {
    const chaser = opposite(counting);
    const viewpoint = mine ? (mine === chaser ? 'chasing' : 'counting') : chaser;
    return t(`game.countLeft.${viewpoint}`, { count: game.chaserMovesLeft ?? 0 });
  }
</script>

{#snippet offer(side: Side, declaration: Declaration, variant: 'primary' | 'secondary' = 'secondary')}
  {#if game.declarations[side].includes(declaration)}
    <Button {variant} onclick={() => ondeclare(side, declaration)}>{t(`game.declare.${declaration}`)}</Button>
  {/if}
{/snippet}

{#if offeredTo && (mine ?? offeredTo) === offeredTo}
  <Banner
    tone="accent"
    title={game.check ? turn : undefined}
    text={t('game.declared.offer-draw', { side: t(`side.${opposite(offeredTo)}`) })}
  >
    {@render offer(offeredTo, 'decline-draw')}
    {@render offer(offeredTo, 'accept-draw', 'primary')}
  </Banner>
{:else if game.count}
  <Banner tone="warning" title={turn} text={countText(game.count.side)}>
    {@render offer(speaker, 'stop-count')}
    {@render offer(speaker, 'accept-count')}
  </Banner>
{:else if game.declarations[speaker].includes('start-count')}
  <Banner title={turn} text={t('game.countPossible')}>{@render offer(speaker, 'start-count')}</Banner>
{:else if offeredTo}
  <Banner title={turn} text={t('game.offerSent')} />
{:else if opening}
  <Banner title={turn} text={opening.name} />
{:else}
  <Banner text={turn} />
{/if}
