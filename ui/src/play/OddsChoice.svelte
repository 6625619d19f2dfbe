<!-- @component The pieces that the stronger player starts without. -->
<script lang="ts">
  import type { PlayOdds, PlayOddsPieces, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import Segmented from '../kit/Segmented.svelte';

  interface Props {
    variant: Variant;
    twoPeople: boolean;
    odds: PlayOdds | undefined;
  }

  let { variant, twoPeople, odds = $bindable() }: Props = $props();

  /** The smallest first. */
  const PIECES: Record<Variant, PlayOddsPieces[]> = {
    chess: ['knight', 'rook', 'queen', 'rooks'],
    makruk: ['queen', 'knight', 'rook', 'rooks'],
  };

  function choose(pieces: PlayOddsPieces | null): void {
    odds = pieces ? { side: odds?.side ?? 'white', pieces } : undefined;
  }
</script>

<label>
  <span>{t(twoPeople ? 'play.odds' : 'play.odds.computer')}</span>
  <select class="field" bind:value={() => odds?.pieces ?? null, choose}>
    <option value={null}>{t('play.odds.none')}</option>
    {#each PIECES[variant] as pieces (pieces)}<option value={pieces}>
        {t(`play.odds.${variant}.${pieces}`)}
      </option>{/each}
  </select>
</label>
{#if odds && twoPeople}
  <Segmented
    label={t('play.odds.giver')}
    options={(['white', 'black'] as const).map((value) => ({ value, label: t(`side.${value}`) }))}
    bind:value={odds.side}
  />
{/if}

<style>
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  span {
    font-weight: 600;
  }
</style>
