<!-- @component The seven cards that a player can spend: two of their own, and five common ones. -->
<script lang="ts">
  import type { CardsView } from '../core/generated';
  import { t } from '../core/i18n';
  import CardFace from './CardFace.svelte';
  import { HAND_SIZE } from './seats';
  import { cardName } from './words';

  interface Props {
    view: CardsView;
    handLabel: string;
    /** The card that will be spent, and those that could be instead. */
    chosen?: number;
    payers?: number[];
    /** Without it the cards can only be looked at. */
    onpick?: (slot: number) => void;
  }

  const { view, handLabel, chosen, payers, onpick }: Props = $props();

  const groups = $derived([
    { label: handLabel, first: 0, cards: view.hand ?? [undefined, undefined] },
    { label: t('cards.common'), first: HAND_SIZE, cards: view.common },
  ]);
</script>

<div class="hand">
  {#each groups as { label, first, cards } (first)}
    <div class="group" role="group" aria-label={label} style:flex-grow={cards.length}>
      <div class="cards">
        {#each cards as card, index (index)}
          {const slot = $derived(first + index)}
          {const name = $derived(card ? cardName(card) : t('cards.hidden'))}
          {const pays = $derived(payers?.includes(slot))}
          <button
            type="button"
            class={{ pays, idle: pays === false }}
            data-slot={slot}
            aria-label={pays ? t('cards.canPay', { card: name }) : name}
            aria-pressed={slot === chosen}
            aria-disabled={!onpick}
            onclick={() => onpick?.(slot)}
          >
            {#key card}<span class="drawn"><CardFace {card} /></span>{/key}
          </button>
        {/each}
      </div>
      <span class="label one-line" aria-hidden="true">{label}</span>
    </div>
  {/each}
</div>

<style>
  .hand {
    --card-radius: 6px;
    display: flex;
    flex: none;
    gap: var(--space-3);
    padding: 5px var(--space-2) 0;
  }
  .group {
    display: grid;
    align-content: start;
    flex-basis: 0;
    min-width: 0;
  }
  .cards {
    display: flex;
    gap: var(--space-1);
  }
  button {
    flex: 1 1 0;
    min-width: 0;
    height: var(--card-height);
    border-radius: var(--card-radius);
    transition:
      transform var(--motion),
      opacity var(--motion);
  }
  button[aria-disabled='true'] {
    cursor: default;
  }
  .drawn {
    display: block;
    height: 100%;
    animation: turn-up calc(2 * var(--motion)) ease-out;
  }
  .idle {
    opacity: 0.35;
  }
  .pays {
    --card-edge: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  button[aria-pressed='true'] {
    --card-edge: var(--accent);
    box-shadow: 0 0 0 2.5px var(--accent);
    transform: translateY(-3px);
  }
  .label {
    color: var(--muted);
    font-size: 0.6875rem;
    font-weight: 550;
    line-height: 1.27;
    text-align: center;
  }
  @keyframes turn-up {
    from {
      transform: scaleX(0);
    }
  }
</style>
