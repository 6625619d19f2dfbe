<!-- @component Both teams at a glance: whose turn it is, tokens, checks and captured pieces. -->
<script lang="ts">
  import Piece from '../board/Piece.svelte';
  import type { CardsSeat, CardsView } from '../core/generated';
  import { t } from '../core/i18n';
  import CardFace from './CardFace.svelte';
  import { colourOf, PARTNERS, TEAMS } from './seats';
  import { cardName, kindName, seatName } from './words';

  const { view, names }: { view: CardsView; names: Partial<Record<CardsSeat, string>> } = $props();

  const TOKENS = [1, 2, 3, 4, 5];
</script>

<div class="teams">
  {#each TEAMS as { team, seats } (team)}
    {const tokens = $derived(view.position.tokens[team])}
    <div class="team" role="group" aria-label={t(`cards.team.${team}`)}>
      <div class="heading">
        <span class="one-line" aria-hidden="true">{t(`cards.team.${team}`)}</span>
        <span class="caption" aria-hidden="true">{t('cards.tokens.caption')}</span>
        <span class="tokens" role="img" aria-label={t('cards.tokens', { count: tokens })}>
          {#each TOKENS as token (token)}<i class={{ spent: token > tokens }}></i>{/each}
        </span>
      </div>
      {#each seats as seat (seat)}
        {const toMove = $derived(!view.outcome && view.position.turn === seat)}
        {const checked = $derived(view.checks.some((check) => check.seat === seat))}
        {const shown = $derived(view.seat === PARTNERS[seat] ? (view.partnerHand ?? []) : [])}
        <div
          class={['seat', { checked }]}
          data-seat={seat}
          aria-current={toMove}
          style:--turn={colourOf(seat, 26)}
        >
          <span class="king" role="img" aria-label={seatName(seat)}>
            <Piece piece={{ role: 'king', colour: seat }} />
          </span>
          <span class="name one-line">{names[seat] ?? seatName(seat)}</span>
          {#each shown as card, index (index)}
            <span class="held" role="img" aria-label={t('cards.holds', { card: cardName(card) })}>
              <CardFace {card} />
            </span>
          {/each}
          {#each view.captured.filter((piece) => piece.seat === seat) as { role } (role)}
            <span class="captured" role="img" aria-label={t('cards.lost', { piece: kindName(role) })}>
              <Piece piece={{ role, colour: seat }} />
            </span>
          {/each}
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .teams {
    display: grid;
    flex: none;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1);
    padding: 0 var(--space-1) var(--gap);
  }
  .team {
    padding: 0 2px 2px;
    border-radius: var(--radius-s);
    background: var(--surface);
  }
  .heading,
  .seat,
  .tokens {
    display: flex;
    align-items: center;
  }
  .heading {
    justify-content: space-between;
    height: calc(var(--seat-height) * 0.78);
    padding: 0 var(--space-1);
    color: var(--muted);
    font-size: 0.6875rem;
    font-weight: 600;
  }
  .caption {
    margin: 0 3px 0 auto;
    padding-inline-start: 3px;
    font-weight: 400;
  }
  .tokens {
    flex: none;
    gap: 1px;
  }
  i {
    width: 9px;
    height: 9px;
    border: 1px solid #8a5d1f;
    border-radius: 50%;
    background: var(--gold);
  }
  i.spent {
    border: 1px dashed var(--line-strong);
    background: none;
  }
  .seat {
    height: var(--seat-height);
    padding: 0 var(--space-1) 0 2px;
    border-radius: 6px;
    font-size: min(var(--text-s), var(--seat-height) * 0.64);
    transition: background var(--motion);
  }
  .seat[aria-current='true'] {
    background: var(--turn);
    box-shadow: inset 0 0 0 1.5px var(--ink);
    font-weight: 700;
  }
  .checked .king {
    border-radius: 50%;
    background: radial-gradient(closest-side, var(--mark-bad) 55%, transparent 130%);
  }
  .name {
    flex: 1;
    padding: 0 3px;
  }
  .king,
  .captured {
    flex: none;
    width: calc(var(--seat-height) - 3px);
  }
  .captured {
    margin-inline-end: -3px;
  }
  .held {
    flex: none;
    width: calc(var(--seat-height) * 0.75);
    height: calc(var(--seat-height) - 2px);
    margin-inline-end: 2px;
  }
  :global([data-text='large']) :is(.heading, .seat) {
    flex-wrap: wrap;
    height: auto;
  }
  :global([data-text='large']) .seat {
    font-size: var(--text-xs);
  }
  :global([data-text='large']) .caption {
    margin-inline-start: 0;
    padding: 0;
  }
</style>
