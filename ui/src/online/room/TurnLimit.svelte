<!-- @component The longest that a turn may take in a game without a clock, and what happens then. -->
<script lang="ts">
  import type { RoomsRoom } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { online } from '../online.svelte';
  import { timeLeftText } from '../words';

  const { room }: { room: RoomsRoom } = $props();
  const limit = $derived(online.session?.turnLimit);
</script>

{#if limit && room.settings.time === 'unlimited'}
  {const time = $derived(timeLeftText(limit.limitMs))}
  <p class="muted">
    {t(room.settings.game === 'cards' ? 'online.turnLimit.cards' : 'online.turnLimit', { time })}
  </p>
{/if}
