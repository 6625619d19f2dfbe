<!-- @component The last line of a result's card, which starts a game against another of the computer's levels. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { PlayNextOpponent } from '../core/generated';
  import { t } from '../core/i18n';
  import { opponentName } from '../game/opponents';
  import Portrait from '../game/Portrait.svelte';

  const { level, rating, onchoose }: PlayNextOpponent & { onchoose: () => void } = $props();
</script>

<button type="button" onclick={onchoose}>
  <span class="portrait"><Portrait {level} /></span>
  <span class="text">
    {t('progress.playNext', { name: opponentName(level) })}
    <span class="muted figures">{rating}</span>
  </span>
  <ChevronRight size={18} />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--touch);
    padding: 0 var(--space-2) 0 var(--space-1);
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1px var(--line);
    text-align: start;
  }
  button:active {
    background: var(--sunken);
  }
  .portrait {
    flex: none;
    width: 36px;
  }
  .text {
    flex: 1;
    font-size: var(--text-s);
    font-weight: 600;
  }
  .muted {
    font-weight: 400;
  }
</style>
