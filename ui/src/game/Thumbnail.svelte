<!-- @component A stored game's latest position, for lists. -->
<script lang="ts">
  import BoardPicture from '../board/BoardPicture.svelte';
  import { edgeOf } from '../board/geometry';
  import { piecesFromFen, piecesFromList } from '../board/placement';
  import { drawPieces, SPRITE_SIZE } from '../board/sprites';
  import type { GameSummary } from '../core/generated';

  const { game, size = 64 }: { game: Pick<GameSummary, 'kind' | 'picture' | 'side'>; size?: number } =
    $props();

  const look = $derived(game.kind === 'makruk' ? 'makruk' : 'chess');

  function draw(canvas: HTMLCanvasElement): void {
    if (game.kind === 'cards') drawPieces(canvas, piecesFromList(game.picture), look, 'south');
    else drawPieces(canvas, piecesFromFen(game.picture), look, edgeOf(game.side ?? 'white'));
  }
</script>

<div style:width="{size}px">
  <BoardPicture pieces={[]} {look}>
    <canvas width={8 * SPRITE_SIZE} height={8 * SPRITE_SIZE} aria-hidden="true" {@attach draw}></canvas>
  </BoardPicture>
</div>

<style>
  div {
    flex: none;
    overflow: hidden;
    border-radius: 6px;
  }
  canvas {
    position: absolute;
    left: 0;
    width: 100%;
  }
</style>
