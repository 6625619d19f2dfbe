<!-- @component One piece alone in the middle of the board, with dots where the core says it may go. -->
<script lang="ts">
  import BoardPicture from '../board/BoardPicture.svelte';
  import { roleName } from '../board/names';
  import { placementOf } from '../board/placement';
  import { targetsOf } from '../board/geometry';
  import type { BoardPiece, Mark } from '../board/types';
  import type { Role, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import { call } from '../core/transport';

  const { variant, role }: { variant: Variant; role: Role } = $props();

  const piece = $derived<BoardPiece>({
    square: role === 'pawn' && variant === 'chess' ? 'd2' : 'd4',
    role,
    colour: 'white',
  });
  /** Out of the piece's way and not drawn. They make the position a legal one that is not yet drawn. */
  const BYSTANDERS: BoardPiece[] = [
    { square: 'h1', role: 'king', colour: 'white' },
    { square: 'a8', role: 'king', colour: 'black' },
    { square: 'h6', role: 'pawn', colour: 'black' },
  ];
  let marks = $state.raw<Mark[]>([]);

  $effect(() => {
    const fen = `${placementOf([piece, ...BYSTANDERS.slice(role === 'king' ? 1 : 0)], variant)} w`;
    void call('games.try', { variant, fen, moves: [] }).then(({ legal }) => {
      const squares = targetsOf(legal.map((move) => move.uci))[piece.square] ?? [];
      marks = squares.map((square) => ({ square, kind: 'target' }));
    });
  });
</script>

<section>
  <div class="board"><BoardPicture pieces={[piece]} look={variant} {marks} /></div>
  <div>
    <h3>{roleName(piece, variant)}</h3>
    <p>{t(`rules.${variant}.${role}`)}</p>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: min(45%, 200px) 1fr;
    align-items: center;
    gap: var(--space-4);
  }
  .board {
    overflow: hidden;
    border-radius: var(--radius-s);
  }
  h3::first-letter {
    text-transform: uppercase;
  }
  p {
    font-size: var(--text-s);
  }
</style>
