<!-- @component The four figures that rank a round, in the order that they count. -->
<script lang="ts">
  import type { MemoryRound } from '../core/generated';
  import { formatNumber, t } from '../core/i18n';
  import FigureRow from '../kit/FigureRow.svelte';
  import { timeText } from './words';

  const { round }: { round: MemoryRound } = $props();

  const figures = $derived<[string, string][]>([
    [t('memory.correct'), t('memory.outOf', { part: round.correct, total: round.setting.pieces })],
    [t('memory.wrong'), formatNumber(round.wrong)],
    [t('memory.viewTime'), timeText(round.viewMs)],
    [t('memory.solveTime'), timeText(round.solveMs)],
  ]);
</script>

<FigureRow {figures} />
