<!-- @component
A screen around a board. The board's size and place follow from the window alone, so it never moves.
`aboveHeight` and `belowHeight` are the least pixels kept for those two parts, which share what is spare.
-->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { keepScreenOn } from '../core/awake';
  import { excludeFromGestures } from '../core/native';
  import TopBar from './TopBar.svelte';

  interface Props extends ComponentProps<typeof TopBar> {
    above?: Snippet;
    board: Snippet;
    below?: Snippet;
    /** The bar at the bottom: captioned icon buttons, or one or two buttons. */
    actions?: Snippet;
    aboveHeight?: number;
    belowHeight?: number;
  }

  const { above, board, below, actions, aboveHeight = 80, belowHeight = 100, ...bar }: Props = $props();
</script>

<main
  style:--above="{aboveHeight}fr"
  style:--below="{belowHeight}fr"
  style:--panels="{aboveHeight + belowHeight}px"
>
  <div class="bar"><TopBar {...bar} /></div>
  <div class="above">{@render above?.()}</div>
  <div class="board" {@attach keepScreenOn} {@attach excludeFromGestures}>{@render board()}</div>
  <div class="below">{@render below?.()}</div>
  <div class="actions">{@render actions?.()}</div>
</main>

<style>
  main {
    --actions: 56px;
    --board: min(var(--view-width), var(--view-height) - var(--touch) - var(--panels) - var(--actions));
    display: grid;
    grid-template:
      'bar' var(--touch)
      'above' minmax(0, var(--above))
      'board' var(--board)
      'below' minmax(0, var(--below))
      'actions' var(--actions)
      / minmax(0, max(var(--board), 480px));
    justify-content: center;
    height: 100%;
  }
  .bar {
    grid-area: bar;
  }
  .board {
    position: relative;
    grid-area: board;
    place-self: center;
    width: var(--board);
    height: var(--board);
  }
  .above,
  .below {
    display: flex;
    flex-direction: column;
    overflow: hidden auto;
  }
  .above {
    grid-area: above;
    justify-content: flex-end;
  }
  .below {
    grid-area: below;
  }
  .actions {
    display: flex;
    grid-area: actions;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2) var(--space-2);
  }
  .actions > :global(.button) {
    flex: 1 1 0;
    min-width: 0;
  }
  /* A button that shares the bar with icon buttons. */
  .actions > :global(.wide-action) {
    display: grid;
    flex: 2.4 1 0;
  }
  @media (min-aspect-ratio: 6/5) {
    main {
      --board: min(var(--view-height), var(--view-width) - 300px);
      grid-template:
        'board bar' var(--touch)
        'board above' minmax(0, var(--above))
        'board below' minmax(0, var(--below))
        'board actions' var(--actions)
        / var(--board) minmax(0, 440px);
    }
  }
</style>
