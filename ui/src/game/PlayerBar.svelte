<script lang="ts" module>
  export interface Player {
    name: string;
    /** A rating, for example. */
    detail?: string;
    /** The computer's, for its portrait. */
    level?: number;
    /** What a spinner beside the name stands for, such as "Thinking". */
    busy?: string;
    /** In half points, over the games in a row between two people. */
    score?: number;
  }
</script>

<script lang="ts">
  import { dragging } from '../board/dragging.svelte';
  import { pieceName } from '../board/names';
  import Piece from '../board/Piece.svelte';
  import type { GameClock, GameView, Side } from '../core/generated';
  import { formatNumber, t } from '../core/i18n';
  import Spinner from '../kit/Spinner.svelte';
  import Clock from './Clock.svelte';
  import Portrait from './Portrait.svelte';
  import { scoreText } from './words';

  interface Props {
    game: GameView;
    side: Side;
    player: Player;
    clock: GameClock | null;
    /** The player is at this device. */
    isHere: boolean;
    facesAway?: boolean;
  }

  const { game, side, player, clock, isHere, facesAway = false }: Props = $props();

  const taken = $derived(game.captured[side].map((piece) => ({ ...piece, colour: piece.side })));
  const lead = $derived((side === 'white' ? game.lead : -game.lead) / 100);
  const count = $derived(game.count?.side === side ? game.count : undefined);
</script>

<div class={['player', { away: facesAway }]} role="group" aria-label={t(`side.${side}`)}>
  <span class={['token', { active: game.turn === side && !game.outcome }]}>
    <Piece look={game.variant} piece={{ role: 'king', colour: side }} />
  </span>
  {#if player.level}<span class="portrait"><Portrait level={player.level} /></span>{/if}
  <div class="who">
    <div class="line">
      <strong class="one-line">{player.name}</strong>
      {#if player.score !== undefined}
        <span
          class="badge figures"
          role="img"
          aria-label={t('game.score', { score: scoreText(player.score) })}
        >
          {scoreText(player.score)}
        </span>
      {/if}
      {#if player.detail}<span class="muted one-line">{player.detail}</span>{/if}
      {#if player.busy}<Spinner label={player.busy} isStill={dragging.isOn} />{/if}
    </div>
    {#if taken.length > 0}
      <div
        class="line taken"
        role="img"
        aria-label={t('game.captured', {
          pieces: taken.map((piece) => pieceName(piece, game.variant)).join(', '),
        })}
      >
        {#each taken as piece, index (index)}
          <span class={['piece', { stacked: taken[index - 1]?.role === piece.role }]}>
            <Piece {piece} look={game.variant} />
          </span>
        {/each}
        {#if lead > 0}<span class="lead">+{Number.isInteger(lead) ? lead : formatNumber(lead, 1)}</span>{/if}
      </div>
    {/if}
  </div>
  {#if count}
    <span class="count figures" title={t(`game.count.${count.kind}`)}>{count.value} / {count.limit}</span>
  {/if}
  {#if clock}<Clock {clock} {side} warns={isHere} />{/if}
</div>

<style>
  .player {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--player-height, 40px);
    padding: 0 var(--space-2);
  }
  .away {
    transform: rotate(180deg);
  }
  :global([data-text='large']) :is(.player, .line) {
    flex-wrap: wrap;
    row-gap: 0;
  }
  :global([data-text='large']) .who {
    min-width: min-content;
  }
  .badge {
    padding-block: 0;
  }
  .token {
    flex: none;
    width: 32px;
    padding: 3px;
    border-radius: var(--radius-s);
    background: var(--piece-stand);
  }
  .active {
    background: var(--piece-stand-active);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .portrait {
    flex: none;
    width: 32px;
  }
  .who {
    flex: 1;
    min-width: 0;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 6px;
    line-height: 1.3;
  }
  strong {
    font-size: var(--text-s);
    font-weight: 650;
  }
  .taken {
    gap: 0;
    overflow: hidden;
  }
  .piece {
    flex: none;
    width: 18px;
  }
  .stacked {
    margin-inline-start: -11px;
  }
  .lead {
    margin-inline-start: var(--space-1);
    color: var(--muted);
    font-size: var(--text-xs);
  }
  .count {
    flex: none;
    padding: 3px var(--space-2);
    border-radius: var(--radius-s);
    background: var(--warning-soft);
    color: var(--warning);
    font-size: var(--text-l);
    font-weight: 700;
  }
</style>
