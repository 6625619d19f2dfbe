<!-- @component The king of a seat. -->
<script lang="ts">
  import Piece from '../../board/Piece.svelte';
  import type { RoomsGameKind } from '../../core/generated';
  import { seatColour } from '../words';

  const { game, seat }: { game: RoomsGameKind; seat: number } = $props();
</script>

<span>
  <Piece look={game === 'makruk' ? game : 'chess'} piece={{ role: 'king', colour: seatColour(game, seat) }} />
</span>

<style>
  span {
    display: grid;
    flex: none;
    width: 40px;
    height: 40px;
    padding: 2px;
    border-radius: var(--radius-s);
    background: var(--square-light);
  }
</style>
