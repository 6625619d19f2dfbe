<!-- @component Wins, draws and losses as shares of one bar. -->
<script lang="ts">
  import type { OwnResults } from '../core/generated';

  const { results }: { results: OwnResults } = $props();
</script>

<span>
  <i style:flex={results.won} style:background="var(--accent)"></i>
  <i style:flex={results.drawn} style:background="var(--muted)"></i>
  <i style:flex={results.lost} style:background="var(--danger)"></i>
</span>

<style>
  span {
    display: flex;
    height: 6px;
    margin-top: 2px;
    overflow: hidden;
    border-radius: 3px;
  }
</style>
