<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Hand from '@lucide/svelte/icons/hand';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount } from 'svelte';
  import Board from '../board/Board.svelte';
  import { SQUARES } from '../board/geometry';
  import PiecePalette from '../board/PiecePalette.svelte';
  import type { PieceKind } from '../board/types';
  import { flip, isFlipped } from '../core/flips';
  import type { Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import { explain } from '../core/refusals';
  import { attempt } from '../core/notices.svelte';
  import { resultReason } from '../game/words';
  import Banner from '../kit/Banner.svelte';
  import BoardScreen from '../kit/BoardScreen.svelte';
  import Button from '../kit/Button.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import { Draft } from './draft.svelte';
  import EditorOptions from './EditorOptions.svelte';

  const { variant, fen }: { variant?: Variant; fen?: string } = $props();

  const draft = new Draft();
  let tool = $state.raw<PieceKind | 'move' | 'erase'>('move');
  let optionsOpen = $state(false);

  const chosen = $derived(typeof tool === 'string' ? undefined : tool);
  const anywhere = $derived(
    Object.fromEntries(
      draft.parts.pieces.map(({ square }) => [square, SQUARES.filter((other) => other !== square)]),
    ),
  );

  onMount(async () => {
    await attempt(draft.open(variant, fen));
    if (!draft.check) await attempt(draft.open());
  });

  // A flipped Bia must not stay in hand when the game changes to chess.
  $effect(() => {
    if (draft.variant === 'chess' && chosen?.promoted) tool = 'move';
  });
</script>

<BoardScreen title={t('editor.title')} aboveHeight={56} belowHeight={100}>
  {#snippet tools()}
    <IconButton icon={ArrowUpDown} label={t('board.flip')} onclick={() => flip('editor')} />
  {/snippet}

  {#snippet above()}
    {#if draft.check?.reason}
      <Banner tone="warning" text={t('editor.impossible', { problem: explain(draft.check.reason) })} />
    {:else if draft.check?.outcome}
      <Banner tone="warning" title={t('editor.over')} text={resultReason(draft.check.outcome)} />
    {:else}
      <Banner title={t(`kind.${draft.variant}`)} text={t(`editor.turn.${draft.parts.turn}`)}>
        <Button variant="primary" href="#/new/{draft.variant}?{draft.query}">{t('editor.play')}</Button>
      </Banner>
    {/if}
  {/snippet}

  {#snippet board()}
    <Board
      pieces={draft.parts.pieces}
      look={draft.variant}
      bottom={isFlipped('editor') ? 'north' : 'south'}
      animate={tool === 'move'}
      targets={tool === 'move' ? anywhere : {}}
      showTargets={false}
      onmove={(from, to) => draft.move(from, to)}
      ontap={(square) => tool !== 'move' && draft.place(square, chosen)}
    />
  {/snippet}

  {#snippet below()}
    <PiecePalette
      look={draft.variant}
      promoted={draft.variant === 'makruk'}
      bind:chosen={() => chosen, (kind) => (tool = kind ?? 'move')}
    />
  {/snippet}

  {#snippet actions()}
    <IconButton
      captioned
      icon={Hand}
      label={t('editor.move')}
      aria-pressed={tool === 'move'}
      onclick={() => (tool = 'move')}
    />
    <IconButton
      captioned
      icon={Eraser}
      label={t('editor.erase')}
      aria-pressed={tool === 'erase'}
      onclick={() => (tool = 'erase')}
    />
    <IconButton captioned icon={Trash} label={t('editor.clear')} onclick={() => draft.clear()} />
    <IconButton
      captioned
      icon={RotateCcw}
      label={t('editor.reset')}
      onclick={() => attempt(draft.load(draft.variant))}
    />
    <IconButton
      captioned
      icon={SlidersHorizontal}
      label={t('editor.options')}
      onclick={() => (optionsOpen = true)}
    />
  {/snippet}
</BoardScreen>

{#if optionsOpen}<EditorOptions {draft} onclose={() => (optionsOpen = false)} />{/if}
