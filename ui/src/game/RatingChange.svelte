<!-- @component A line of a result's card: the rating that the game left, and by how much it moved. -->
<script lang="ts">
  import { signed, t } from '../core/i18n';

  const { rating, change }: { rating: string; change: number } = $props();
</script>

<p class="figures">
  <span class="muted">{t('game.yourRating')}</span>
  <strong>{rating}</strong>
  <span class={['badge', { down: change < 0 }]}>{signed(change)}</span>
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    padding: 0 var(--space-1);
  }
  .muted {
    flex-grow: 1;
  }
  strong {
    font-size: var(--text-l);
  }
  .badge {
    font-size: var(--text-s);
  }
  .down {
    background: var(--danger-soft);
    color: var(--danger);
  }
</style>
