<!-- @component View and Rebuild. They share one board, so that it cannot shift between them. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { onMount } from 'svelte';
  import Board from '../board/Board.svelte';
  import { pieceName } from '../board/names';
  import PiecePalette from '../board/PiecePalette.svelte';
  import { piecesFromFen } from '../board/placement';
  import type { PieceKind } from '../board/types';
  import { t } from '../core/i18n';
  import { hideFromSwitcher } from '../core/native';
  import { announce } from '../core/notices.svelte';
  import BoardScreen from '../kit/BoardScreen.svelte';
  import ConfirmSheet from '../kit/ConfirmSheet.svelte';
  import NextButton from './NextButton.svelte';
  import RoundStatus from './RoundStatus.svelte';
  import type { Session } from './session.svelte';
  import { roundName } from './words';

  const { session }: { session: Session } = $props();

  let chosen = $state.raw<PieceKind>({ role: 'king', colour: 'white' });
  let confirming = $state(false);
  let frame: HTMLElement;

  const view = $derived(session.view);
  const rebuilding = $derived(view.stage === 'rebuild');

  onMount(() => session.open());

  // The button that had the focus is gone, and a keyboard's next job is on the board.
  $effect(() => {
    if (rebuilding) frame.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  });

  /** Space skips, Ctrl+Enter submits, and a FEN letter picks its piece: `N` the white knight, `n` the black. */
  function onkeydown(event: KeyboardEvent): void {
    if (confirming || event.altKey) return;
    const command = event.ctrlKey || event.metaKey;
    const [piece] = event.key.length === 1 && !command ? piecesFromFen(event.key) : [];
    // A key still held from skipping must not go on to place a piece.
    if (event.repeat && [' ', 'Enter'].includes(event.key)) event.preventDefault();
    else if (!rebuilding && event.key === ' ') {
      event.preventDefault();
      session.endViewing();
    } else if (rebuilding && command && event.key === 'Enter') {
      event.preventDefault();
      submit();
    } else if (rebuilding && piece) {
      chosen = piece;
      announce(pieceName(piece, view.variant));
    }
  }

  function submit(): void {
    if (session.pieces.length > 0) session.submit();
    else confirming = true;
  }
</script>

<svelte:document onvisibilitychange={() => session.followVisibility()} {onkeydown} />

<BoardScreen title={roundName(view)} aboveHeight={72} belowHeight={104}>
  {#snippet above()}<RoundStatus {session} />{/snippet}
  {#snippet board()}
    <div bind:this={frame} {@attach hideFromSwitcher}>
      <Board
        pieces={[...session.given, ...session.pieces]}
        marks={view.given ? session.pieces.map(({ square }) => ({ square, kind: 'hint' })) : []}
        look={view.variant}
        animate={false}
        ontap={(square) => session.tap(square, chosen)}
      />
    </div>
    <div class="visually-hidden" aria-live="polite" data-spoken>{session.spoken}</div>
  {/snippet}
  {#snippet below()}
    {#if rebuilding}
      <PiecePalette
        look={view.variant}
        promoted={view.variant === 'makruk' && view.source === 'position' && view.drill !== 'climb'}
        bind:chosen
      />
    {:else}
      <p class="muted">{t(view.drill ? `memory.view.${view.drill}` : 'memory.view.help')}</p>
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if rebuilding}
      <NextButton variant="primary" onclick={submit}>{t('memory.submit')}</NextButton>
    {:else}
      <NextButton icon={EyeOff} onclick={() => session.endViewing()}>{t('memory.skip')}</NextButton>
    {/if}
  {/snippet}
</BoardScreen>

{#if confirming}
  <ConfirmSheet
    title={t('memory.empty.title')}
    text={t('memory.empty.text')}
    action={t('memory.empty.action')}
    onconfirm={() => session.submit()}
    onclose={() => (confirming = false)}
  />
{/if}

<style>
  p {
    padding: var(--space-4);
    text-align: center;
  }
</style>
