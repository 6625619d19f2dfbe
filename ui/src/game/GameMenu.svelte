<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import SettingsIcon from '@lucide/svelte/icons/settings';
  import type { Snippet } from 'svelte';
  import type { Declaration, GameView, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import ListRow from '../kit/ListRow.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { opposite } from './words';

  interface Props {
    game: GameView;
    mine: Side | null;
    typing: boolean;
    ondeclare: (side: Side, declaration: Declaration) => void;
    onflip: () => void;
    ontype?: () => void;
    onclose: () => void;
    extra?: Snippet<[close: () => void]>;
  }

  const { game, mine, typing, ondeclare, onflip, ontype, onclose, extra }: Props = $props();

  /** An offer is answered under the board, so its two answers are not here. */
  const OFFERED = [
    ['start-count', Hourglass],
    ['stop-count', Hourglass],
    ['accept-count', Handshake],
    ['offer-draw', Handshake],
    ['resign', Flag],
  ] as const;
  const sides = $derived(mine ? [mine] : [game.turn, opposite(game.turn)]);

  function closeAfter(action: () => void): () => void {
    return () => {
      action();
      onclose();
    };
  }
</script>

<Sheet title={t('game.menu')} {onclose}>
  <div>
    <ListRow icon={BookOpen} title={t('app.rules')} href="#/rules/{game.variant}" />
    <ListRow icon={SettingsIcon} title={t('settings.title')} href="#/settings" />
    {@render extra?.(onclose)}
    <ListRow icon={ArrowUpDown} title={t('board.flip')} onclick={closeAfter(onflip)} />
    {#if ontype && !game.outcome}
      <ListRow
        icon={Keyboard}
        title={t(typing ? 'game.entry.hide' : 'game.entry.show')}
        onclick={closeAfter(ontype)}
      />
    {/if}
    {#each OFFERED as [declaration, icon] (declaration)}
      {#each sides.filter((side) => game.declarations[side].includes(declaration)) as side (side)}
        <ListRow
          {icon}
          title={t(`game.declare.${declaration}`)}
          danger={declaration === 'resign'}
          onclick={closeAfter(() => ondeclare(side, declaration))}
        >
          {#snippet trailing()}{#if !mine}<span class="badge">{t(`side.${side}`)}</span>{/if}{/snippet}
        </ListRow>
      {/each}
    {/each}
  </div>
</Sheet>
