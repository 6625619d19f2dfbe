<!-- @component Back and forward through a game's moves, at the end of a board screen's bar. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { t } from '../core/i18n';
  import StepButton from '../kit/StepButton.svelte';

  interface Props {
    hasEarlier: boolean;
    hasLater: boolean;
    onstep: (by: -1 | 1) => void;
  }

  const { hasEarlier, hasLater, onstep }: Props = $props();
</script>

<StepButton
  icon={ChevronLeft}
  label={t('game.previousMove')}
  disabled={!hasEarlier}
  onstep={() => onstep(-1)}
/>
<StepButton icon={ChevronRight} label={t('game.nextMove')} disabled={!hasLater} onstep={() => onstep(1)} />
