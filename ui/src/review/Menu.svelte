<script lang="ts">
  import Brain from '@lucide/svelte/icons/brain';
  import Eraser from '@lucide/svelte/icons/eraser';
  import FileText from '@lucide/svelte/icons/file-text';
  import Grid2x2 from '@lucide/svelte/icons/grid-2x2';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Info from '@lucide/svelte/icons/info';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Repeat from '@lucide/svelte/icons/repeat';
  import Trash from '@lucide/svelte/icons/trash';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { router } from '../core/router.svelte';
  import { chooseNotation, notation } from '../core/usual';
  import { positionAddress } from '../game/addresses';
  import ListRow from '../kit/ListRow.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import Toggle from '../kit/Toggle.svelte';
  import { shareGame, sharePosition } from '../library/share';
  import ShareRow from '../library/ShareRow.svelte';
  import type { Explorer } from './explorer.svelte';
  import { isUnsaved } from './tree';

  interface Props {
    explorer: Explorer;
    engine: boolean;
    typing: boolean;
    /** Opens another sheet in place of this one. */
    onsheet: (sheet: 'tags' | 'comment' | 'remove') => void;
    onclose: () => void;
  }

  let { explorer, engine = $bindable(), typing = $bindable(), onsheet, onclose }: Props = $props();

  const { variant, summary, tags } = $derived(explorer.game);
  const fen = $derived(explorer.current.fen);
  const counts = $derived(
    (['white', 'black'] as const).flatMap((side) =>
      (explorer.view?.declarations[side] ?? [])
        .filter((said) => said === 'start-count' || said === 'stop-count')
        .map((said) => ({ side, said })),
    ),
  );

  function close(after: () => unknown): () => void {
    return () => {
      after();
      onclose();
    };
  }
</script>

<Sheet title={t('game.menu')} {onclose}>
  <div>
    {#if !summary}
      {const other = $derived(variant === 'chess' ? 'makruk' : 'chess')}
      <ListRow
        icon={Repeat}
        title={t(`review.switch.${other}`)}
        onclick={() => router.go(`/analysis?variant=${other}`, { replace: true })}
      />
    {/if}
    <ListRow icon={MessageSquare} title={t('review.comment')} onclick={() => onsheet('comment')} />
    {#if explorer.current.isOwn}
      <ListRow icon={Trash} title={t('review.removeVariation')} onclick={() => onsheet('remove')} />
    {/if}
    <ListRow icon={Pencil} title={t('review.edit')} href="#{positionAddress('editor', variant, fen)}" />
    <ListRow
      icon={Brain}
      title={t('review.memorise')}
      href="#{positionAddress('memory/from', variant, fen)}"
    />
    <ShareRow
      icon={Grid2x2}
      title={t('review.position')}
      format="FEN"
      share={(to) => sharePosition(fen, to)}
      ondone={onclose}
    />
    {#if summary}
      <ShareRow
        icon={FileText}
        title={t('library.game')}
        format="PGN"
        share={(to) => shareGame(summary.id, to)}
        ondone={onclose}
      />
    {/if}
    {#if tags.length > 0}<ListRow icon={Info} title={t('review.tags')} onclick={() => onsheet('tags')} />{/if}
    <ListRow
      icon={Keyboard}
      title={t(typing ? 'game.entry.hide' : 'game.entry.show')}
      onclick={close(() => (typing = !typing))}
    />
    {#each counts as { side, said } (side)}
      <ListRow
        icon={Hourglass}
        title={t(`game.declare.${said}`)}
        onclick={close(() => explorer.try([`${side}:${said}`]))}
      >
        {#snippet trailing()}<span class="badge">{t(`side.${side}`)}</span>{/snippet}
      </ListRow>
    {/each}
    {#if explorer.nodes.some(isUnsaved)}
      <ListRow
        icon={Eraser}
        title={t('review.forgetTries')}
        onclick={close(() => explorer.prune(isUnsaved))}
      />
    {/if}
    <Toggle label={t('review.engine')} bind:checked={engine} />
    {#if variant === 'makruk'}
      <Toggle
        label={t('review.thai')}
        checked={notation() === 'thai'}
        onchange={(thai) => attempt(chooseNotation(thai ? 'thai' : 'san'))}
      />
    {/if}
  </div>
</Sheet>
