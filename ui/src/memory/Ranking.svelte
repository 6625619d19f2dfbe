<!-- @component One page of a leaderboard. It opens on the highlighted round, or else at its top. -->
<script lang="ts">
  import type { MemoryLeaderboard } from '../core/generated';
  import { formatNumber, locale, t } from '../core/i18n';
  import { dayText, timeText } from './words';

  /** Milliseconds decide the order, so they are shown. */
  const DECIMALS = 3;

  const { board }: { board: MemoryLeaderboard } = $props();

  const thisYear = new Date().toLocaleDateString(locale(), { year: 'numeric' });

  function dateOf(day: number): string {
    const isThisYear = dayText(day, { year: 'numeric' }) === thisYear;
    return dayText(day, isThisYear ? { day: 'numeric', month: 'short' } : { dateStyle: 'short' });
  }

  function reveal(table: HTMLElement): void {
    table.closest('main')?.scrollTo(0, 0);
    table.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="card">
  <table class="figures" {@attach reveal}>
    <thead>
      <tr class="muted">
        {#each ['rankColumn', 'correct', 'wrong', 'viewTime', 'solveTime'] as const as column (column)}
          <th scope="col">{t(`memory.${column}`)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each board.rounds as round, index (round.id)}
        <tr aria-current={round.id === board.highlight}>
          <th scope="row">
            <a href="#/memory/result/{round.id}">{formatNumber(board.firstRank + index)}</a>
            <span class="date">{dateOf(round.day)}</span>
          </th>
          <td>{round.correct}</td>
          <td>{round.wrong}</td>
          <td>{timeText(round.viewMs, DECIMALS)}</td>
          <td>{timeText(round.solveMs, DECIMALS)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .card {
    overflow-x: auto;
    overflow-wrap: normal;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--text-s);
  }
  tr {
    position: relative;
    height: var(--touch);
    scroll-margin: var(--touch);
    /* Older WebKit ignores `position` on a row, but a transform holds the link's cover too. */
    transform: translate(0);
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  tr[aria-current='true'] {
    background: var(--accent-soft);
    font-weight: 650;
  }
  th,
  td {
    padding: 0 var(--space-1);
    text-align: end;
  }
  td {
    white-space: nowrap;
  }
  th {
    font-weight: 550;
  }
  th:first-child {
    padding-inline-start: var(--space-3);
    text-align: start;
  }
  tr > :last-child {
    padding-inline-end: var(--space-3);
  }
  a {
    font-weight: 700;
    text-decoration: none;
  }
  .date {
    display: block;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 400;
    line-height: 1.1;
    white-space: nowrap;
  }
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
</style>
