<!-- @component A board to look at, as wide as its container: thumbnails, diagrams, and the face of `Board`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Arrows from './Arrows.svelte';
  import Coordinates from './Coordinates.svelte';
  import { pointOf, translate, type Point } from './geometry';
  import Ground from './Ground.svelte';
  import Marks from './Marks.svelte';
  import Piece from './Piece.svelte';
  import { themeOf } from './themes';
  import { trackPieces, type TrackedPiece } from './tracking';
  import type { Arrow, BoardPiece, Colour, Edge, Look, Mark, Square } from './types';

  interface Props {
    pieces: BoardPiece[];
    look?: Look;
    bottom?: Edge;
    marks?: Mark[];
    arrows?: Arrow[];
    coordinates?: boolean;
    /** Its pieces are upside down, for a player on the far side of the device. */
    facingAway?: Colour;
    /** Whether pieces glide to their new squares. */
    animate?: boolean;
    /** What a screen reader says. Without it the picture is decoration. */
    label?: string;
    /** The piece in the air, which `carry` moves. */
    lifted?: Square;
    /** Where the lifted piece would land. */
    hovered?: Square;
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
    facingAway,
    animate = false,
    label,
    lifted,
    hovered,
    children,
  }: Props = $props();

  let previous: TrackedPiece[] = [];
  const tracked = $derived.by(() => (previous = trackPieces(previous, pieces)));
  const sideways = $derived(bottom === 'west' || bottom === 'east');

  let finger: Point = { x: 0, y: 0 };
  let layers: HTMLElement;

  function transformOf({ square, colour }: BoardPiece): string {
    if (lifted !== square) return translate(pointOf(square, bottom));
    // Larger and a little above the finger, so that the finger does not hide it.
    return `${translate({ x: finger.x - 0.5, y: finger.y - (colour === facingAway ? 0.15 : 0.85) })} scale(1.5)`;
  }

  /** Writes the style by itself, as a change of state would cost every frame of a drag several times as much. */
  export function carry(to: Point): void {
    finger = to;
    const [piece, element] = [
      tracked.find(({ square }) => square === lifted),
      layers.querySelector<HTMLElement>('.lifted'),
    ];
    if (piece && element) element.style.transform = transformOf(piece);
  }
</script>

<div class={['picture', look, { animate }]}>
  <div
    class="layers"
    bind:this={layers}
    role={label ? 'img' : undefined}
    aria-label={label}
    aria-hidden={!label}
  >
    <Ground {look} {sideways} theme={themeOf(look)} />
    <Marks {marks} {bottom} occupied={pieces.map((piece) => piece.square)} />
    {#if coordinates}<Coordinates {look} {bottom} {sideways} />{/if}
    {#if lifted}
      <div
        class="landing"
        style:opacity={hovered ? 1 : 0}
        style:transform={translate(pointOf(hovered ?? lifted, bottom))}
      ></div>
    {/if}
    {#each tracked as piece (piece.id)}
      <div
        class={['piece', { lifted: lifted === piece.square, away: piece.colour === facingAway }]}
        style:transform={transformOf(piece)}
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
  .makruk {
    --mark-last: rgb(255 250 205 / 62%);
  }
  .layers {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
    contain: size layout;
  }
  /* A layer of its own, so that a drag paints nothing afresh. */
  .landing {
    position: absolute;
    z-index: 2;
    width: 12.5%;
    height: 12.5%;
    border: 4px solid var(--mark-active);
    will-change: transform, opacity;
  }
  .away > :global(svg) {
    transform: rotate(180deg);
  }
  .piece {
    position: absolute;
    z-index: 1;
    width: 12.5%;
    height: 12.5%;
    contain: size layout;
  }
  .animate .piece {
    transition: transform var(--motion) ease-out;
  }
  .piece.lifted {
    z-index: 3;
    transition: none;
    will-change: transform;
  }
  /* It never starts. Chromium moves a layer without sorting all the others again only if it awaits an animation. */
  .lifted {
    animation: awaited 1s 10000s;
  }
  @keyframes awaited {
    to {
      transform: none;
    }
  }
</style>
