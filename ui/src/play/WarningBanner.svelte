<!-- @component What the coach, or a practice position, has against the move that waits on the board. -->
<script lang="ts">
  import type { PlayView, PlayWarning } from '../core/generated';
  import { t } from '../core/i18n';
  import { faultText } from '../game/why';
  import { moveLabel } from '../game/words';
  import Banner from '../kit/Banner.svelte';

  const { warning, view }: { warning: PlayWarning; view: PlayView } = $props();

  const title = $derived.by(() => {
    if (!view.exercise) return t('coach.careful');
    const isQuickMate = view.exercise.theme === 'mate-in-one' || view.exercise.theme === 'mate-in-two';
    return t(`practice.slipped.${isQuickMate ? 'quick' : view.exercise.goal}`);
  });
  const text = $derived.by(() => {
    if (warning.why) return faultText(warning.why, view.game.variant);
    if (!view.exercise) return t('coach.better');
    return warning.reply ? t('puzzles.reply', { move: moveLabel(warning.reply) }) : undefined;
  });
</script>

<Banner tone="warning" {title} {text} />
