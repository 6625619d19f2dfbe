<!-- @component The deck and the discards. A tap counts the discards by kind. -->
<script lang="ts">
  import type { CardsCard, CardsView } from '../core/generated';
  import { t } from '../core/i18n';
  import Sheet from '../kit/Sheet.svelte';
  import CardFace from './CardFace.svelte';
  import { cardName } from './words';

  const { view }: { view: CardsView } = $props();

  const KINDS: CardsCard[] = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'joker'];
  let open = $state(false);

  const top = $derived(view.discards.at(-1));
  const sizes = $derived({ deck: view.deckSize, discards: view.discards.length });
</script>

<button type="button" class="figures" onclick={() => (open = true)}>
  <span class="visually-hidden">{t('cards.piles.label', sizes)}</span>
  <span class="pile"><CardFace /></span>
  <span aria-hidden="true">{sizes.deck}</span>
  <span class={['pile', { empty: !top }]}>
    {#if top}<CardFace card={top} />{/if}
  </span>
  <span aria-hidden="true">{sizes.discards}</span>
</button>

{#if open}
  <Sheet title={t('cards.piles.title')} onclose={() => (open = false)}>
    <ul>
      {#each KINDS as card (card)}
        {const count = $derived(view.discards.filter((discard) => discard === card).length)}
        <li>
          <span class="kind" role="img" aria-label={cardName(card)}><CardFace {card} /></span>
          <strong class="figures">{count}</strong>
        </li>
      {/each}
    </ul>
    <p class="muted">{t('cards.piles.text', { count: view.deckSize })}</p>
    <p class="muted">{t('cards.piles.quiet', { count: view.quietTurns })}</p>
  </Sheet>
{/if}

<style>
  button {
    display: flex;
    flex: none;
    align-items: center;
    gap: 5px;
    min-height: var(--touch);
    padding: 0 var(--space-1);
    font-size: min(var(--text-s), 18px);
    font-weight: 600;
  }
  .pile {
    width: 22px;
    height: 29px;
    margin-inline-start: var(--space-1);
  }
  .empty {
    border: 1px dashed var(--line-strong);
    border-radius: 3px;
  }
  ul {
    display: flex;
    justify-content: space-between;
    padding: 0;
  }
  li {
    display: grid;
    gap: var(--space-1);
    text-align: center;
  }
  .kind {
    --card-radius: 6px;
    width: 46px;
    height: 62px;
  }
</style>
