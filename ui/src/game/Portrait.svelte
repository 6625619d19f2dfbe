<!-- @component A computer opponent's face, as wide as its place. Its name always stands beside it. -->
<script lang="ts">
  import { characterOf } from './opponents';
  import { BODY, EARS, portraitOf, VISOR } from './portraits';

  const { level }: { level: number } = $props();

  const { hue, head, top, eyes, mouth } = $derived(portraitOf(characterOf(level)));
</script>

<svg viewBox="0 0 64 64" aria-hidden="true" style:--hue={hue}>
  <path class="trim" d={BODY} />
  <path class="trim" d={EARS} />
  <path class="top" d={top} />
  <path class="head" d={head} />
  <path class="visor" d={VISOR} />
  <path class="eyes" d={eyes} />
  <path class="mouth" d={mouth} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 24%;
    background: hsl(var(--hue) 55% 86%);
    stroke: var(--piece-edge);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.8;
  }
  .trim {
    fill: hsl(var(--hue) 30% 48%);
  }
  .top {
    fill: var(--piece-yellow);
  }
  .head {
    fill: hsl(var(--hue) 62% 68%);
  }
  .visor {
    fill: var(--piece-edge);
  }
  .eyes {
    fill: hsl(var(--hue) 100% 90%);
    stroke: none;
  }
  .mouth {
    fill: none;
  }
</style>
