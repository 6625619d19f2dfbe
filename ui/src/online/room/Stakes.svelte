<!-- @component What each way for the game to end would do to the player's rating. -->
<script lang="ts">
  import type { RoomsStakes } from '../../core/generated';
  import { signed, t } from '../../core/i18n';
  import FigureRow from '../../kit/FigureRow.svelte';

  const { stakes }: { stakes: RoomsStakes } = $props();

  const RESULTS = ['win', 'draw', 'loss', 'abandon'] as const;
</script>

<div class="card">
  <FigureRow
    large
    figures={RESULTS.map((result) => [t(`online.stakes.${result}`), signed(stakes[result])])}
  />
</div>
