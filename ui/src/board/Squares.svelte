<!-- @component The board's 64 buttons, which take pointers, the keyboard and screen readers. -->
<script lang="ts">
  import { t } from '../core/i18n';
  import { pointOf, readingOrder, squareAt, type Point } from './geometry';
  import { pieceName, squareName } from './names';
  import type { PointerTracker } from './pointer';
  import type { BoardPiece, Edge, Look, Square } from './types';

  interface Props {
    label: string;
    pieces: BoardPiece[];
    look: Look;
    bottom: Edge;
    picked: Square | undefined;
    reachable: Square[];
    tracker: PointerTracker;
    onactivate: (square: Square) => void;
  }

  const { label, pieces, look, bottom, picked, reachable, tracker, onactivate }: Props = $props();

  const STEPS: Record<string, Point> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };
  /** A click this soon after a pointer was lifted is that pointer's echo. */
  const ECHO_MS = 700;

  let grid: HTMLElement;
  let focused = $state<Square>('e2');
  let liftedAt = -Infinity;
  /** Where the board was when the finger came down. Asking on every move would force a layout each frame. */
  let pressedBox: DOMRect | undefined;

  const order = $derived(readingOrder(bottom));
  const squareNames = $derived(order.map((square) => squareName(square, look)));
  /** Each kind's name, as it is first needed. */
  const kindNames: Record<string, string> = {};

  function nameOf(piece: BoardPiece): string {
    return (kindNames[`${look} ${piece.colour} ${piece.role} ${piece.promoted}`] ??= pieceName(piece, look));
  }

  // In one pass, as an effect for each of the 64 buttons takes a fair share of a tap's time.
  $effect(() => {
    const occupants = Object.fromEntries(pieces.map((piece) => [piece.square, nameOf(piece)]));
    const [names, targets, chosen, target] = [squareNames, reachable, picked, t('board.target')];
    order.forEach((square, index) => {
      const label = [names[index], occupants[square], targets.includes(square) && target]
        .filter(Boolean)
        .join(', ');
      const button = grid.children[index];
      if (button?.getAttribute('aria-label') !== label) button?.setAttribute('aria-label', label);
      if (square === chosen) button?.setAttribute('aria-pressed', 'true');
      else button?.removeAttribute('aria-pressed');
    });
  });

  function pointFrom(event: PointerEvent, { left, top, width } = grid.getBoundingClientRect()): Point {
    return { x: ((event.clientX - left) * 8) / width, y: ((event.clientY - top) * 8) / width };
  }

  function onpointerdown(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    grid.setPointerCapture(event.pointerId);
    pressedBox = grid.getBoundingClientRect();
    tracker.down(event.pointerId, pointFrom(event, pressedBox));
  }

  /** Listens in the capture phase, which spares every frame of a drag the cost of Svelte's event delegation. */
  function follow(event: PointerEvent): void {
    if (pressedBox) tracker.move(event.pointerId, pointFrom(event, pressedBox));
  }

  function onpointerup(event: PointerEvent): void {
    liftedAt = event.timeStamp;
    tracker.up(event.pointerId, pointFrom(event));
  }

  function step(event: KeyboardEvent, square: Square): void {
    const direction = STEPS[event.key];
    if (!direction) return;
    event.preventDefault();
    event.stopPropagation();
    const { x, y } = pointOf(square, bottom);
    const next = squareAt({ x: x + direction.x, y: y + direction.y }, bottom);
    grid.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  }
</script>

<!-- The click that follows a touch is cancelled, or it would land on whatever the tap has just opened. -->
<div
  bind:this={grid}
  role="group"
  aria-label={label}
  data-repeats
  {onpointerdown}
  {onpointerup}
  onpointermovecapture={follow}
  onpointercancel={(event) => tracker.cancel(event.pointerId)}
  onlostpointercapture={(event) => tracker.cancel(event.pointerId)}
  ontouchend={(event) => event.cancelable && event.preventDefault()}
  oncontextmenu={(event) => event.preventDefault()}
>
  {#each order as square (square)}
    <!-- svelte-ignore a11y_consider_explicit_label (an effect labels them all) -->
    <button
      type="button"
      data-square={square}
      tabindex={square === focused ? 0 : -1}
      onfocus={() => (focused = square)}
      onkeydown={(event) => step(event, square)}
      onclick={(event) => (event.detail === 0 || event.timeStamp - liftedAt > ECHO_MS) && onactivate(square)}
    ></button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 4;
    inset: 0;
    display: grid;
    grid-template: repeat(8, 1fr) / repeat(8, 1fr);
    touch-action: none;
  }
  button:focus-visible {
    outline: 3px solid var(--square-ink);
    outline-offset: -3px;
  }
</style>
