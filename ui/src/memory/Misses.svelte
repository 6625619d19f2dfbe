<!-- @component Where on the board pieces are missed, and which kinds. -->
<script lang="ts">
  import BoardPicture from '../board/BoardPicture.svelte';
  import { pointOf } from '../board/geometry';
  import { roleName, squareName } from '../board/names';
  import Piece from '../board/Piece.svelte';
  import type { MemoryMisses, MemoryTally } from '../core/generated';
  import { t } from '../core/i18n';
  import { percentText } from './words';

  const SQUARES_NAMED = 3;
  /** A spot's radius in squares, from a single miss to the most. */
  const [SMALLEST, LARGEST] = [0.22, 0.47];

  const { misses }: { misses: MemoryMisses } = $props();

  const rate = ({ missed, shown }: MemoryTally): number => (100 * missed) / shown;
  const spots = $derived(
    Object.entries(misses.squares)
      .map(([square, { missed }]) => ({ square, missed }))
      .filter(({ missed }) => missed > 0)
      .sort((a, b) => b.missed - a.missed),
  );
  const most = $derived(spots[0]?.missed ?? 1);
  const worst = $derived(
    spots.slice(0, SQUARES_NAMED).map(({ square }) => squareName(square, misses.variant)),
  );
  const kinds = $derived([...misses.kinds].sort(([, a], [, b]) => rate(b) - rate(a)));
</script>

<div class="card">
  {#if spots.length === 0}
    <p class="muted">{t('memory.misses.none', { count: misses.rounds })}</p>
  {:else}
    <figure class="stack">
      <div class="map">
        <BoardPicture pieces={[]} look={misses.variant} coordinates>
          <svg viewBox="0 0 80 80" aria-hidden="true">
            {#each spots as { square, missed } (square)}
              {const { x, y } = $derived(pointOf(square, 'south'))}
              <g transform="translate({10 * x + 5} {10 * y + 5})" data-missed={square}>
                <circle
                  r={10 * (SMALLEST + (LARGEST - SMALLEST) * (missed / most) ** 2)}
                  opacity={0.55 + 0.45 * (missed / most)}
                />
                <text dy="0.35em">{missed}</text>
              </g>
            {/each}
          </svg>
        </BoardPicture>
      </div>
      <figcaption class="muted">
        {t('memory.misses.squares', { count: misses.rounds, squares: worst.join(', ') })}
      </figcaption>
    </figure>
    <ul aria-label={t('memory.misses.kinds')}>
      {#each kinds as [role, tally] (role)}
        <li>
          <Piece piece={{ role, colour: 'white' }} look={misses.variant} />
          <div>
            <p>
              <span class="name">{roleName({ role }, misses.variant)}</span>
              <span class="muted figures">
                {t('memory.misses.kind', { ...tally, rate: percentText(rate(tally)) })}
              </span>
            </p>
            <div class="track"><div style:width="{rate(tally)}%"></div></div>
          </div>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .card {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    gap: var(--space-4);
    padding: var(--space-4);
  }
  .map {
    overflow: hidden;
    border-radius: var(--radius-s);
  }
  svg {
    position: absolute;
    inset: 0;
  }
  circle {
    fill: var(--mark-bad);
  }
  text {
    fill: #fff;
    font-size: 3px;
    font-weight: 700;
    text-anchor: middle;
  }
  ul {
    display: grid;
    align-content: start;
    gap: var(--space-2);
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 32px 1fr;
    align-items: center;
    gap: var(--space-2);
  }
  li p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: var(--text-s);
  }
  .name::first-letter {
    text-transform: uppercase;
  }
  .track {
    overflow: hidden;
    border-radius: 99px;
    background: var(--line);
  }
  .track div {
    height: 6px;
    background: var(--mark-bad);
  }
</style>
