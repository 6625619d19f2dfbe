<!-- @component Challenging one player, or whoever gets the link. -->
<script lang="ts">
  import type { RoomsName, RoomsQuickGame } from '../../core/generated';
  import { t } from '../../core/i18n';
  import Sheet from '../../kit/Sheet.svelte';
  import { online } from '../online.svelte';
  import QuickGames from './QuickGames.svelte';

  const { player, onclose }: { player?: RoomsName; onclose: () => void } = $props();

  function challenge(game: RoomsQuickGame): void {
    online.enter({ type: 'challenge', game, player: player?.id ?? null });
    onclose();
  }
</script>

<Sheet
  title={player ? t('online.challenge.name', { name: player.nickname }) : t('online.challenge.link')}
  {onclose}
>
  <p class="muted">{t('online.challenge.text')}</p>
  <QuickGames onchoose={challenge} />
</Sheet>
