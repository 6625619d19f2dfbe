<!-- @component A stored game's latest position, for lists. -->
<script lang="ts">
  import BoardPicture from '../board/BoardPicture.svelte';
  import { drawPieces } from '../board/canvas';
  import { edgeOf } from '../board/geometry';
  import { piecesFromFen, piecesFromList } from '../board/placement';
  import type { GameSummary } from '../core/generated';

  const { game, size = 64 }: { game: Pick<GameSummary, 'kind' | 'picture' | 'side'>; size?: number } =
    $props();

  const look = $derived(game.kind === 'makruk' ? 'makruk' : 'chess');

  const square = $derived(Math.ceil((size * devicePixelRatio) / 8));

  function draw(canvas: HTMLCanvasElement): void {
    canvas.width = canvas.height = 8 * square;
    const pen = canvas.getContext('2d');
    if (!pen) return;
    if (game.kind === 'cards') drawPieces(pen, square, piecesFromList(game.picture), look, 'south');
    else drawPieces(pen, square, piecesFromFen(game.picture), look, edgeOf(game.side ?? 'white'));
  }
</script>

<div style:width="{size}px">
  <BoardPicture pieces={[]} {look}>
    <canvas aria-hidden="true" {@attach draw}></canvas>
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
