<script lang="ts">
  import { squaresOf } from '../board/geometry';
  import { roleName } from '../board/names';
  import type { Hint, HintReason, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import { adviceLabel } from '../game/words';
  import Banner from '../kit/Banner.svelte';

  const { hint, variant }: { hint: Hint & { revealed: boolean }; variant: Variant } = $props();

  function explain(reason: HintReason | null): string {
    if (!reason) return t('play.hint.best');
    if (reason.kind === 'saves-piece')
      return t('play.hint.saves-piece', { piece: roleName(reason.piece, variant) });
    return t(`play.hint.${reason.kind}`, 'moves' in reason ? { count: reason.moves } : {});
  }
</script>

{#if hint.revealed}
  <Banner
    tone="accent"
    title={t('play.hint.move', { move: adviceLabel({ ...hint.played, declaration: hint.declaration }) })}
    text={explain(hint.reason)}
  />
{:else}
  <Banner tone="accent" text={t('play.hint.piece', { square: squaresOf(hint.played.uci).from })} />
{/if}
