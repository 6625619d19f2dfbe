<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Diagram from '../board/Diagram.svelte';
  import { piecesFromList } from '../board/placement';
  import type { Mark } from '../board/types';
  import type { CardsCard } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import Button from '../kit/Button.svelte';
  import Screen from '../kit/Screen.svelte';
  import CardFace from './CardFace.svelte';
  import { cardName } from './words';

  const CARDS: CardsCard[] = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'joker'];
  const HOUSE_RULES = [
    'deck',
    'refill',
    'entry',
    'partner',
    'check',
    'mate',
    'pass',
    'draw',
    'hands',
  ] as const;

  const marks = (kind: Mark['kind'], squares: string): Mark[] =>
    squares.split(' ').map((square) => ({ square, kind }));

  const DIAGRAMS = {
    start: {
      pieces: piecesFromList(
        'yKb1 yQc1 yBd1 yRe1 yPf1 yNg1 rKa2 rQa3 rBa4 rRa5 rPa6 rNa7 ' +
          'gKg8 gQf8 gBe8 gRd8 gPc8 gNb8 bKh7 bQh6 bBh5 bRh4 bPh3 bNh2',
      ),
    },
    pawn: {
      pieces: piecesFromList('yPd4 gNe5 bRc3 gBd7'),
      marks: marks('target', 'd1 d2 d3 d5 d6 a4 b4 c4 e4 f4 g4 h4 e5 c3'),
    },
    bishop: {
      pieces: piecesFromList('yBd4 gRf6 bNe4'),
      marks: marks('target', 'a1 b2 c3 e5 f6 a7 b6 c5 e3 f2 g1 c4 d3 d5'),
    },
    entry: {
      pieces: piecesFromList('yKb1 rKa2 yBd1 gRg1 gKg8 bKh7'),
      marks: marks('hint', 'g1'),
    },
    mate: {
      pieces: piecesFromList('gKg8 bKh6 gRd5 yRb8 rRa7 yKb1 rKa2'),
      marks: marks('check', 'g8'),
      arrows: [{ from: 'd5', to: 'd8' }],
    },
  } satisfies Record<string, Omit<ComponentProps<typeof Diagram>, 'caption'>>;

  async function startGuided(): Promise<void> {
    const id = await attempt(call('cards.newGuided', {}));
    if (id) router.go(`/cards/${id}`, { replace: true });
  }
</script>

{#snippet diagram(name: keyof typeof DIAGRAMS)}
  <Diagram {...DIAGRAMS[name]} caption={t(`cards.rules.diagram.${name}`)} />
{/snippet}

<Screen title={t('cards.rules.title')}>
  <div class="prose">
    <p>{t('cards.rules.aim')}</p>
    {@render diagram('start')}
    <Button onclick={startGuided}>{t('cards.guided.start')}</Button>

    <h2>{t('cards.rules.cards.title')}</h2>
    <div class="cards">
      {#each CARDS as card (card)}
        <span role="img" aria-label={cardName(card)}><CardFace {card} /></span>
      {/each}
    </div>
    <p>{t('cards.rules.cards.deck')}</p>
    <p>{t('cards.rules.cards.spend')}</p>
    <p>{t('cards.rules.cards.tip')}</p>

    <h2>{t('cards.rules.moves.title')}</h2>
    <p>{t('cards.rules.moves.usual')}</p>
    <p>{t('cards.rules.moves.pawn')}</p>
    {@render diagram('pawn')}
    <p>{t('cards.rules.moves.bishop')}</p>
    {@render diagram('bishop')}

    <h2>{t('cards.rules.entry.title')}</h2>
    <p>{t('cards.rules.entry.text')}</p>
    {@render diagram('entry')}

    <h2>{t('cards.rules.mate.title')}</h2>
    <p>{t('cards.rules.mate.check')}</p>
    <p>{t('cards.rules.mate.text')}</p>
    {@render diagram('mate')}

    <h2>{t('cards.rules.partners.title')}</h2>
    <p>{t('cards.rules.partners.text')}</p>

    <h2>{t('app.houseRules')}</h2>
    <ul>
      {#each HOUSE_RULES as rule (rule)}<li>{t(`cards.rules.house.${rule}`)}</li>{/each}
    </ul>
    <p class="muted">{t('cards.rules.credit')}</p>
  </div>
</Screen>

<style>
  .cards {
    --card-radius: 6px;
    display: flex;
    justify-content: center;
    gap: 6px;
  }
  span {
    width: 46px;
    height: 62px;
  }
</style>
