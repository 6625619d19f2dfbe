<!-- @component The longest that a turn may take in a game without a clock, and what happens then. -->
<script lang="ts">
  import type { RoomsRoom } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { timeLeftText } from '../words';

  const { room }: { room: RoomsRoom } = $props();
</script>

{#if room.turnLimitMs}
  {const time = $derived(timeLeftText(room.turnLimitMs))}
  <p class="muted">
    {t(room.settings.game === 'cards' ? 'online.turnLimit.cards' : 'online.turnLimit', { time })}
  </p>
{/if}
