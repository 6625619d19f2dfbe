<!-- @component The board of all four games. It knows no rules: it is given targets, and reports what was chosen. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { t } from '../core/i18n';
  import { settings } from '../core/settings.svelte';
  import BoardPicture from './BoardPicture.svelte';
  import { dragging } from './dragging.svelte';
  import { squareAt, type Point } from './geometry';
  import { PointerTracker } from './pointer';
  import Squares from './Squares.svelte';
  import type { Gesture, Mark, Square } from './types';

  interface Props extends Omit<ComponentProps<typeof BoardPicture>, 'lifted' | 'hovered' | 'coordinates'> {
    /** The pieces that can be picked up, and where each may go. */
    targets?: Record<Square, Square[]>;
    selected?: Square;
    /** Whether a picked piece's targets get dots. */
    showTargets?: boolean;
    onmove?: (from: Square, to: Square, gesture: Gesture) => void;
    /** A square was touched, before anything is made of it. */
    onpress?: (square: Square) => void;
    /** A square was tapped, and that made no move. */
    ontap?: (square: Square) => void;
  }

  let {
    targets = {},
    selected = $bindable(),
    showTargets = true,
    onmove,
    onpress,
    ontap,
    pieces,
    look = 'chess',
    bottom = 'south',
    marks = [],
    animate = true,
    label = t('board.label'),
    children,
    ...picture
  }: Props = $props();

  let face: BoardPicture;
  let lifted = $state<Square>();
  let hovered = $state<Square>();
  /** Tapping a piece that was already picked puts it down. */
  let pressedPicked = false;

  const picked = $derived(selected && targets[selected] ? selected : undefined);
  const reachable = $derived(picked ? (targets[picked] ?? []) : []);
  const allMarks = $derived([
    ...marks,
    ...(picked ? [picked] : []).map((square): Mark => ({ square, kind: 'preview' })),
    ...(showTargets ? reachable : []).map((square): Mark => ({ square, kind: 'target' })),
  ]);

  $effect(() => {
    if (!lifted) return;
    dragging.isOn = true;
    return () => (dragging.isOn = false);
  });

  function press(square: Square): boolean {
    onpress?.(square);
    pressedPicked = picked === square;
    if (reachable.includes(square)) return false;
    selected = targets[square] ? square : undefined;
    return selected !== undefined;
  }

  function tap(square: Square): void {
    if (picked && reachable.includes(square)) return choose(picked, square, 'tap');
    if (pressedPicked) selected = undefined;
    ontap?.(square);
  }

  function drag(from: Square, at?: Point): void {
    const under = at && squareAt(at, bottom);
    lifted = at && targets[from] ? from : undefined;
    hovered = under && reachable.includes(under) ? under : undefined;
    if (at) face.carry(at);
  }

  function choose(from: Square, to: Square | undefined, gesture: Gesture): void {
    selected = undefined;
    if (to && targets[from]?.includes(to)) onmove?.(from, to, gesture);
  }

  const tracker = new PointerTracker({
    bottom: () => bottom,
    press,
    tap,
    drag,
    drop: (from, to) => choose(from, to, 'drag'),
  });

  function activate(square: Square): void {
    press(square);
    tap(square);
  }
</script>

<BoardPicture
  bind:this={face}
  {...picture}
  {pieces}
  {look}
  {bottom}
  {animate}
  {lifted}
  {hovered}
  marks={allMarks}
  coordinates={settings.current.coordinates}
>
  <Squares {label} {pieces} {look} {bottom} {picked} {reachable} {tracker} onactivate={activate} />
  {@render children?.()}
</BoardPicture>
