<!-- @component The pieces that a pawn may become. -->
<script lang="ts">
  import { roleName } from '../board/names';
  import Piece from '../board/Piece.svelte';
  import type { Role, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import Sheet from '../kit/Sheet.svelte';

  interface Props {
    side: Side;
    facesAway?: boolean;
    /** Gets the letter that ends the move, as in `e7e8q`. */
    onchoose: (letter: string) => void;
    onclose: () => void;
  }

  const { side, facesAway = false, onchoose, onclose }: Props = $props();

  const CHOICES: [Role, string][] = [
    ['queen', 'q'],
    ['rook', 'r'],
    ['bishop', 'b'],
    ['knight', 'n'],
  ];
</script>

<Sheet title={t('game.promote')} {onclose}>
  <div style:transform={facesAway ? 'rotate(180deg)' : undefined}>
    {#each CHOICES as [role, letter] (role)}
      <button type="button" aria-label={roleName({ role }, 'chess')} onclick={() => onchoose(letter)}>
        <Piece piece={{ role, colour: side }} />
      </button>
    {/each}
  </div>
</Sheet>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: var(--space-2);
  }
  button {
    --dark-piece-edge: var(--square-ink);
    padding: var(--space-1);
    border-radius: var(--radius);
    background: var(--square-light);
  }
</style>
