<!-- @component
A screen around a board. The board's size and place follow from the window alone, so it never moves.
`aboveHeight` and `belowHeight` are the least pixels kept for those two parts, which share what is spare.
On a phone the board keeps the full width: a short screen packs the rest closer, and then scrolls its top away.
-->
<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { keepScreenOn } from '../core/awake';
  import { prepareAudio } from '../core/feedback';
  import { excludeFromGestures } from '../core/native';
  import TopBar from './TopBar.svelte';

  interface Props extends ComponentProps<typeof TopBar> {
    /** A line under the title, or over it on a short screen. It takes the spare room in place of `above`. */
    strip?: Snippet;
    above?: Snippet;
    board: Snippet;
    below?: Snippet;
    /** The bar at the bottom: captioned icon buttons, or one or two buttons. */
    actions?: Snippet;
    /** Lies on top of that bar, and over whatever it needs of the rest. */
    card?: Snippet;
    aboveHeight?: number;
    belowHeight?: number;
  }

  const {
    strip,
    above,
    board,
    below,
    actions,
    card,
    aboveHeight = 80,
    belowHeight = 100,
    ...bar
  }: Props = $props();

  const [BAR, ACTIONS, WIDEST_PHONE] = [44, 56, 520];

  let main: HTMLElement;
  let frame: HTMLElement;
  let width = $state(0);
  let height = $state(0);

  const panels = $derived(aboveHeight + belowHeight + (strip ? BAR : 0));
  const short = $derived(
    width > 0 && width <= WIDEST_PHONE && width < 1.2 * height && height - width < BAR + panels + ACTIONS,
  );

  $effect(() => {
    // A keyboard shortens the screen too, and its field must stay in view.
    if (!short || document.activeElement instanceof HTMLInputElement) return;
    main.scrollTop = Math.min(main.scrollHeight - height, frame.offsetTop);
  });
</script>

<main
  class={{ short, stripped: strip }}
  style:--above="{aboveHeight}px"
  style:--above-share="{aboveHeight}fr"
  style:--below="{belowHeight}px"
  style:--below-share="{belowHeight}fr"
  style:--panels="{panels}px"
  bind:this={main}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  <div class="bar"><TopBar {...bar} /></div>
  {#if strip}<div class="strip">{@render strip()}</div>{/if}
  <div class="above">{@render above?.()}</div>
  <div
    class="board"
    bind:this={frame}
    {@attach keepScreenOn}
    {@attach prepareAudio}
    {@attach excludeFromGestures}
  >
    {@render board()}
  </div>
  <div class="below">{@render below?.()}</div>
  {#if card}<div class="over">{@render card()}</div>{/if}
  <div class="actions">{@render actions?.()}</div>
</main>

<style>
  main {
    --actions: 56px;
    --board: min(var(--view-width), var(--view-height) - var(--touch) - var(--panels) - var(--actions));
    --strip-row: 0;
    --above-row: minmax(var(--above), var(--above-share));
    --below-row: minmax(var(--below), var(--below-share));
    position: relative;
    display: grid;
    grid-template:
      'bar' var(--bar-row, var(--touch))
      'strip' var(--strip-row)
      'above' var(--above-row)
      'board' var(--board)
      'below' var(--below-row)
      'actions' var(--actions-row, var(--actions))
      / minmax(0, max(var(--board), 480px));
    justify-content: center;
    height: 100%;
    scroll-padding-bottom: var(--actions);
    overflow: hidden auto;
  }
  .stripped {
    --strip-row: minmax(var(--touch), 56fr);
    --above-row: var(--above);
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
  .strip,
  .above,
  .below {
    display: flex;
    flex-direction: column;
    overflow: hidden auto;
  }
  .strip {
    grid-area: strip;
  }
  .above {
    grid-area: above;
    justify-content: flex-end;
  }
  .below {
    grid-area: below;
  }
  .over {
    position: absolute;
    z-index: 5;
    inset: 0;
    display: flex;
    flex-direction: column;
    grid-area: strip / actions / below / actions;
    justify-content: flex-end;
    pointer-events: none;
  }
  .actions {
    position: sticky;
    z-index: 6;
    bottom: 0;
    display: flex;
    grid-area: actions;
    padding: var(--space-1) var(--space-1) var(--space-2);
    background: var(--page);
  }
  .actions > :global(.button) {
    flex: 1 1 0;
    min-width: 0;
    margin: 0 var(--space-1);
  }
  /* A button that shares the bar with icon buttons. */
  .actions > :global(.wide-action) {
    display: grid;
    flex: 2.4 1 0;
    margin: 0 var(--space-1);
  }

  @media (max-width: 520px) {
    main {
      --board: min(var(--view-width), var(--view-height) - 2 * var(--touch));
    }
  }
  .short {
    --actions: var(--touch);
  }
  .short .actions {
    padding-block: 0;
  }
  .short.stripped {
    --player-height: 36px;
    --banner-height: var(--touch);
    --banner-gap: 0;
    --strip-row: 0;
    --above-row: minmax(var(--player-height), 1fr);
    --below-row: minmax(calc(var(--player-height) + var(--banner-height)), 2fr);
  }
  .short .strip {
    grid-area: bar;
    margin-inline-start: calc(var(--touch) + var(--space-1));
  }

  /* An upright tablet gives up some of its board for a table of moves. */
  @media (min-width: 600px) {
    .stripped {
      --board: min(var(--view-width), var(--view-height) - 3 * var(--touch) - var(--panels) - var(--actions));
      --below-row: var(--below);
    }
  }

  :global([data-text='large']) main {
    --bar-row: max-content;
    --above-row: minmax(max-content, var(--above-share));
    --below-row: minmax(max-content, var(--below-share));
    --actions-row: max-content;
  }
  :global([data-text='large']) .below {
    min-height: calc(2 * var(--below));
  }
  :global([data-text='large']) .actions {
    flex-wrap: wrap;
    row-gap: var(--space-1);
  }
  :global([data-text='large']) .actions > :global(:is(.button, .wide-action)) {
    flex-basis: auto;
  }

  @media (min-aspect-ratio: 6/5) {
    main,
    main.stripped {
      --board: min(var(--view-height), var(--view-width) - 300px);
      grid-template:
        'board bar' var(--bar-row, var(--touch))
        'board above' minmax(0, var(--above-share))
        'board strip' 0
        'board below' minmax(0, var(--below-share))
        'board actions' var(--actions-row, var(--actions))
        / var(--board) minmax(0, 440px);
    }
    main.stripped {
      grid-template-rows:
        var(--bar-row, var(--touch)) max-content minmax(var(--touch), 1fr) minmax(var(--below), max-content)
        var(--actions-row, var(--actions));
    }
    .over {
      grid-row-start: above;
    }
    :global([data-text='large']) .below {
      min-height: 0;
    }
  }
</style>
