<!-- @component A round badge for a result. With `burst` it pops and throws confetti, unless motion is reduced. -->
<script lang="ts">
  import type { Icon } from './icon';

  interface Props {
    icon: Icon;
    tone?: 'gold' | 'accent' | 'plain';
    size?: number;
    burst?: boolean;
  }

  const { icon: Symbol, tone = 'gold', size = 52, burst = false }: Props = $props();

  const COLOURS = ['var(--gold)', 'var(--accent)', 'var(--piece-red)', 'var(--mark-note)'];
  /** A fan to the right and upwards, as a medal stands at the start of its line. Reach is in medals. */
  const SCRAPS = Array.from({ length: 24 }, (_, index) => {
    const [angle, reach] = [-1.85 + index * 0.075, 1.8 + ((index * 7) % 11) * 0.3];
    return {
      x: reach * Math.cos(angle),
      y: reach * Math.sin(angle),
      colour: COLOURS[index % COLOURS.length],
    };
  });
</script>

<span class={['medal', tone, { burst }]} style:--size="{size}px" aria-hidden="true">
  <Symbol size={size * 0.54} />
  {#if burst}
    <span class="confetti" data-confetti>
      {#each SCRAPS as { x, y, colour }, index (index)}
        <i style:--x={x} style:--y={y} style:background={colour}></i>
      {/each}
    </span>
  {/if}
</span>

<style>
  .medal {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
  }
  .gold {
    background: radial-gradient(circle at 35% 25%, #fbdf8e, var(--gold));
    color: var(--on-gold);
  }
  .accent {
    background: var(--accent);
    color: var(--on-accent);
  }
  .plain {
    background: var(--sunken);
    color: var(--muted);
  }
  .confetti {
    display: none;
  }
  @media (prefers-reduced-motion: no-preference) {
    .burst > :global(svg) {
      animation: pop 500ms var(--entrance, 0ms) ease-out backwards;
    }
    /* Fixed, so that no panel's edge cuts it. */
    .confetti {
      position: fixed;
      z-index: 20;
      display: block;
      pointer-events: none;
    }
    i {
      position: absolute;
      width: 9px;
      height: 6px;
      border-radius: 2px;
      opacity: 0;
      animation: fly 1300ms var(--entrance, 0ms) cubic-bezier(0.15, 0.7, 0.4, 1);
    }
  }
  @keyframes pop {
    from {
      transform: scale(0) rotate(-30deg);
    }
    60% {
      transform: scale(1.3);
    }
  }
  @keyframes fly {
    from,
    70% {
      opacity: 1;
    }
    to {
      transform: translate(calc(var(--x) * var(--size)), calc(var(--y) * var(--size)))
        rotate(calc(var(--x) * 200deg + 300deg));
    }
  }
</style>
