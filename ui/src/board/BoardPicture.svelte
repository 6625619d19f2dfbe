<!-- @component A board to look at, as wide as its container: thumbnails, diagrams, and the face of `Board`. -->
<script lang="ts" module>
  const STEPS = [0, 1, 2, 3, 4, 5, 6, 7];
  const GRID = STEPS.slice(1)
    .map((step) => `M${step} 0v8M0 ${step}h8`)
    .join('');
  /** The dark squares with the board upright, and turned on its side. */
  const CHEQUERS = [1, 0].map((parity) =>
    STEPS.flatMap((y) => STEPS.filter((x) => (x + y) % 2 === parity).map((x) => `M${x} ${y}h1v1h-1z`)).join(
      '',
    ),
  );
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Arrows from './Arrows.svelte';
  import { pointOf, squareAt, translate, type Point } from './geometry';
  import Marks from './Marks.svelte';
  import Piece from './Piece.svelte';
  import { trackPieces, type TrackedPiece } from './tracking';
  import type { Arrow, BoardPiece, Edge, Look, Mark, Square } from './types';

  interface Props {
    pieces: BoardPiece[];
    look?: Look;
    bottom?: Edge;
    marks?: Mark[];
    arrows?: Arrow[];
    coordinates?: boolean;
    /** Whether pieces glide to their new squares. */
    animate?: boolean;
    /** What a screen reader says. Without it the picture is decoration. */
    label?: string;
    lifted?: { square: Square; at: Point };
    /** Drawn over the board, at its size. */
    children?: Snippet;
  }

  const {
    pieces,
    look = 'chess',
    bottom = 'south',
    marks = [],
    arrows = [],
    coordinates = false,
    animate = false,
    label,
    lifted,
    children,
  }: Props = $props();

  let previous: TrackedPiece[] = [];
  const tracked = $derived.by(() => (previous = trackPieces(previous, pieces)));
  const sideways = $derived(bottom === 'west' || bottom === 'east');

  /** Apart from `lifted`, so that a moving finger concerns only the piece that it holds. */
  const liftedSquare = $derived(lifted?.square);

  function transformOf(square: Square): string {
    if (liftedSquare !== square || !lifted) return translate(pointOf(square, bottom));
    // Larger and a little above the finger, so that the finger does not hide it.
    return `${translate({ x: lifted.at.x - 0.5, y: lifted.at.y - 0.85 })} scale(1.5)`;
  }
</script>

<div class={['picture', look, { animate }]}>
  <div class="layers" role={label ? 'img' : undefined} aria-label={label} aria-hidden={!label}>
    <!-- Not a repeating background, whose tiles WebKit rounds to whole pixels until they miss the pieces. -->
    <svg class="ground" viewBox="0 0 8 8">
      <path d={look === 'makruk' ? GRID : CHEQUERS[Number(sideways)]} />
    </svg>
    <Marks {marks} {bottom} occupied={pieces.map((piece) => piece.square)} />
    {#if coordinates}
      <svg class="coordinates" viewBox="0 0 80 80" aria-hidden="true">
        {#each STEPS as step (step)}
          <text x="0.45" y={step * 10 + 2.4}>{squareAt({ x: 0, y: step }, bottom)?.[sideways ? 0 : 1]}</text>
          <text x={step * 10 + 9.6} y="79.4" text-anchor="end">
            {squareAt({ x: step, y: 7 }, bottom)?.[sideways ? 1 : 0]}
          </text>
        {/each}
      </svg>
    {/if}
    {#each tracked as piece (piece.id)}
      <div
        class={['piece', { lifted: liftedSquare === piece.square }]}
        style:transform={transformOf(piece.square)}
      >
        <Piece {piece} {look} />
      </div>
    {/each}
    {#if arrows.length > 0}<Arrows {arrows} {bottom} />{/if}
  </div>
  {@render children?.()}
</div>

<style>
  .picture {
    --dark-piece-edge: var(--piece-edge);
    position: relative;
    width: 100%;
    aspect-ratio: 1;
    isolation: isolate;
    direction: ltr;
  }
  .chess {
    background: var(--square-light);
  }
  .chess .ground {
    fill: var(--square-dark);
    shape-rendering: crispEdges;
  }
  .makruk {
    --mark-last: rgb(255 250 205 / 62%);
    background: var(--makruk-board);
  }
  .makruk .ground path {
    stroke: var(--makruk-line);
    vector-effect: non-scaling-stroke;
  }
  .ground,
  .layers,
  .coordinates {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .coordinates {
    fill: var(--square-ink);
    font-size: 2.2px;
    font-weight: 600;
    opacity: 0.85;
  }
  .piece {
    position: absolute;
    z-index: 1;
    width: 12.5%;
  }
  .animate .piece {
    transition: transform var(--motion) ease-out;
    will-change: transform;
  }
  .piece.lifted {
    z-index: 3;
    transition: none;
  }
</style>
