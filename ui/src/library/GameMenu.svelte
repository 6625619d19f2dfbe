<script lang="ts">
  import ChartSpline from '@lucide/svelte/icons/chart-spline';
  import FileText from '@lucide/svelte/icons/file-text';
  import Grid2x2 from '@lucide/svelte/icons/grid-2x2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash from '@lucide/svelte/icons/trash';
  import type { LibraryEntry } from '../core/generated';
  import { t } from '../core/i18n';
  import ListRow from '../kit/ListRow.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { shareGame, sharePosition } from './share';
  import ShareRow from './ShareRow.svelte';
  import { titleOf } from './words';

  interface Props {
    game: LibraryEntry;
    deleted: boolean;
    ondelete: () => void;
    onrestore: () => void;
    onerase: () => void;
    onclose: () => void;
  }

  const { game, deleted, ondelete, onrestore, onerase, onclose }: Props = $props();
</script>

<Sheet title={titleOf(game)} {onclose}>
  <div>
    {#if deleted}
      <ListRow icon={RotateCcw} title={t('library.restore')} onclick={onrestore} />
      <ListRow icon={Trash} title={t('library.erase')} danger onclick={onerase} />
    {:else}
      {#if game.kind !== 'cards'}
        <ListRow icon={ChartSpline} title={t('review.title')} href="#/review/{game.id}" />
        <ShareRow
          icon={FileText}
          title={t('library.game')}
          format="PGN"
          share={(to) => shareGame(game.id, to)}
          ondone={onclose}
        />
        <ShareRow
          icon={Grid2x2}
          title={t('library.lastPosition')}
          format="FEN"
          share={(to) => sharePosition(game.picture, to)}
          ondone={onclose}
        />
      {/if}
      <ListRow icon={Trash} title={t('library.delete')} danger onclick={ondelete} />
    {/if}
  </div>
</Sheet>
