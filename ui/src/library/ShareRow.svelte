<!-- @component A row of a menu that sends something to the clipboard, to a file or, on a phone, to another app. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Download from '@lucide/svelte/icons/download';
  import Share from '@lucide/svelte/icons/share-2';
  import { t } from '../core/i18n';
  import { canShare } from '../core/native';
  import { attempt } from '../core/notices.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import type { Icon } from '../kit/icon';
  import ListRow from '../kit/ListRow.svelte';
  import type { Destination } from './share';

  interface Props {
    icon: Icon;
    title: string;
    format: 'PGN' | 'FEN';
    share: (to: Destination) => Promise<void>;
    ondone: () => void;
  }

  const { icon, title, format, share, ondone }: Props = $props();

  function send(to: Destination): void {
    void attempt(share(to));
    ondone();
  }
</script>

<ListRow {icon} {title}>
  {#snippet trailing()}
    <span>
      <IconButton
        icon={Copy}
        label={t('library.copy', { format })}
        captioned
        onclick={() => send('clipboard')}
      />
      <IconButton
        icon={Download}
        label={t('library.save', { format })}
        captioned
        onclick={() => send('file')}
      />
      {#if canShare}<IconButton
          icon={Share}
          label={t('app.share')}
          captioned
          onclick={() => send('app')}
        />{/if}
    </span>
  {/snippet}
</ListRow>

<style>
  span {
    display: grid;
    flex: none;
    grid-auto-columns: 4.25rem;
    grid-auto-flow: column;
    margin-block: calc(-1 * var(--space-1));
  }
</style>
