<!-- @component One or two lines over the same steps, from `bottom` up to `top`. The second is dashed. -->
<script lang="ts" module>
  export interface Series {
    name: string;
    summary: string;
    values: number[];
  }
</script>

<script lang="ts">
  interface Props {
    series: Series[];
    bottom?: number;
    top: number;
    format: (value: number) => string;
  }

  const { series, bottom = 0, top, format }: Props = $props();

  const spoken = $derived(
    series.map(({ name, values }) => `${name}: ${values.map(format).join(', ')}`).join('; '),
  );

  /** In percent of the plot's width and height. */
  function pointsOf(values: number[]): { x: number; y: number }[] {
    return values.map((value, index) => ({
      x: values.length > 1 ? (100 * index) / (values.length - 1) : 50,
      y: 100 * (1 - Math.min(1, (value - bottom) / (top - bottom))),
    }));
  }
</script>

<figure>
  <figcaption>
    {#each series as { name, summary }, index (index)}
      <span class={['key', { second: index > 0 }]}>
        <strong>{name}</strong>
        <span class="muted figures">{summary}</span>
      </span>
    {/each}
  </figcaption>
  <div class="axis figures" aria-hidden="true">
    {#each [top, (top + bottom) / 2, bottom] as value (value)}<span>{format(value)}</span>{/each}
  </div>
  <svg role="img" aria-label={spoken}>
    {#each [0, 50, 100] as y (y)}<line x2="100%" y1="{y}%" y2="{y}%" />{/each}
    {#each series as { values }, index (index)}
      {const points = $derived(pointsOf(values))}
      <g class={{ second: index > 0 }}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
        </svg>
        {#each points as { x, y } (x)}<circle cx="{x}%" cy="{y}%" r="2.5" />{/each}
      </g>
    {/each}
  </svg>
</figure>

<style>
  figure {
    --series: var(--accent);
    display: grid;
    grid-template: auto 96px / 2.5rem minmax(0, 1fr);
    gap: var(--space-4) var(--space-2);
    padding-bottom: var(--space-1);
  }
  .second {
    --series: var(--warning);
  }
  figcaption {
    display: grid;
    grid-column: 1 / -1;
    font-size: var(--text-s);
  }
  .key {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .key::before {
    width: 18px;
    border-top: 3px solid var(--series);
    content: '';
  }
  .key.second::before {
    border-top-style: dotted;
  }
  strong {
    flex: 1;
    font-weight: 650;
  }
  .axis {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    color: var(--muted);
    font-size: var(--text-xs);
    line-height: 0;
    text-align: end;
    white-space: nowrap;
  }
  svg {
    overflow: visible;
  }
  figure > svg {
    width: 100%;
    height: 100%;
  }
  line {
    stroke: var(--line);
  }
  polyline {
    fill: none;
    stroke: var(--series);
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .second polyline {
    stroke-dasharray: 3 3;
  }
  circle {
    fill: var(--series);
  }
</style>
