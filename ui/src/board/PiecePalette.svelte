<!-- @component Both sides' pieces to choose from, for placing them on a board. -->
<script lang="ts">
  import type { Role, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import { pieceName } from './names';
  import Piece from './Piece.svelte';
  import { sameKind } from './tracking';
  import type { Look, PieceKind } from './types';

  interface Props {
    look: Look;
    chosen: PieceKind | undefined;
    /** Whether to offer the flipped Bia. */
    promoted?: boolean;
  }

  let { look, chosen = $bindable(), promoted = false }: Props = $props();

  const ROLES: Role[] = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];
  const SIDES: Side[] = ['white', 'black'];
  const kinds = $derived(
    SIDES.flatMap((colour): PieceKind[] => [
      ...ROLES.map((role) => ({ role, colour })),
      ...(promoted ? [{ role: 'queen' as const, colour, promoted }] : []),
    ]),
  );
</script>

<div role="group" aria-label={t('board.palette')} style:--columns={kinds.length / 2}>
  {#each kinds as piece, index (index)}
    <button
      type="button"
      aria-label={pieceName(piece, look)}
      aria-pressed={chosen !== undefined && sameKind(chosen, piece)}
      onclick={() => (chosen = piece)}
    >
      <span><Piece {piece} {look} /></span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
  }
  button {
    display: grid;
    place-items: center;
    min-height: var(--touch);
    border-radius: var(--radius-s);
    background: var(--piece-stand);
  }
  button[aria-pressed='true'] {
    background: var(--piece-stand-active);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  span {
    width: 40px;
  }
</style>
