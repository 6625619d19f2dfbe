<script lang="ts">
  import { squaresOf } from '../board/geometry';
  import { squareName } from '../board/names';
  import type { Hint, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import { aimText, pointText } from '../game/why';
  import { adviceLabel } from '../game/words';
  import Banner from '../kit/Banner.svelte';

  const { hint, variant }: { hint: Hint & { revealed: boolean }; variant: Variant } = $props();

  /** Nothing, where nothing certain can be said. */
  function explain({ reason, point, aim, opening }: Hint): string | undefined {
    if (point) return pointText(point, variant);
    if (reason && reason.kind !== 'saves-piece')
      return t(`play.hint.${reason.kind}`, 'moves' in reason ? { count: reason.moves } : {});
    if (aim) return aimText(aim, variant);
    return opening ? t('play.hint.opening', { name: opening.name }) : undefined;
  }
</script>

{#if hint.revealed}
  <Banner
    tone="accent"
    title={t('play.hint.move', { move: adviceLabel({ ...hint.played, declaration: hint.declaration }) })}
    text={explain(hint)}
  />
{:else}
  <Banner
    tone="accent"
    text={t('play.hint.piece', { square: squareName(squaresOf(hint.played.uci).from, variant) })}
  />
{/if}
