<!-- @component The table with what only a game on this device has: hints, undo, rematch and practice goals. -->
<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Copy from '@lucide/svelte/icons/copy';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { squaresOf } from '../board/geometry';
  import type { PlayView, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt, toast } from '../core/notices.svelte';
  import { copyText } from '../core/platform';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import GameTable from '../game/GameTable.svelte';
  import { opponentName } from '../game/opponents';
  import type { Player } from '../game/PlayerBar.svelte';
  import Button from '../kit/Button.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import { OneAtATime } from '../kit/once.svelte';
  import ExerciseResult from '../practice/ExerciseResult.svelte';
  import { exerciseGoal, exerciseTitle } from '../practice/words';
  import HintBanner from './HintBanner.svelte';
  import type { PlaySession } from './session.svelte';

  const { session, view }: { session: PlaySession; view: PlayView } = $props();

  let table: GameTable;
  const restarting = new OneAtATime();

  const game = $derived(view.game);
  const hint = $derived(session.hint);
  const myTurn = $derived(!game.outcome && (view.side ?? game.turn) === game.turn);

  function playerOf(side: Side): Player {
    if (!view.side) return { name: t(`side.${side}`) };
    if (side === view.side)
      return { name: t('play.you'), detail: view.exercise ? exerciseGoal(view.exercise) : undefined };
    const busy = !game.outcome && !myTurn ? t('play.thinking') : undefined;
    if (view.exercise || !view.level)
      return { name: t('mode.computer'), detail: t('play.fullStrength'), busy };
    return { name: opponentName(view.level), detail: view.rating?.toString(), level: view.level, busy };
  }

  async function askHint(): Promise<void> {
    await session.askHint();
    if (hint?.revealed) table.suggest(hint.played.uci);
  }

  async function playAgain(): Promise<void> {
    const id = await restarting.run(() => call('play.rematch', { id: view.id }));
    if (id) router.go(`/play/${id}`, { replace: true });
  }

  function copyFen(close: () => void): void {
    void attempt(copyText(game.fen).then(() => toast(t('app.copied'))));
    close();
  }
</script>

{#snippet hintBanner()}
  {#if hint}<HintBanner {hint} variant={game.variant} />{/if}
{/snippet}

{#snippet exerciseResult()}
  {#if view.exercise && game.outcome}
    <ExerciseResult exercise={view.exercise} outcome={game.outcome} onretry={playAgain} />
  {/if}
{/snippet}

<GameTable
  bind:this={table}
  title={view.exercise ? exerciseTitle(view.exercise) : t(`kind.${game.variant}`)}
  {game}
  mine={view.side}
  players={{ white: playerOf('white'), black: playerOf('black') }}
  clock={view.clock}
  marks={hint ? [{ square: squaresOf(hint.played.uci).from, kind: 'hint' }] : []}
  arrows={hint?.revealed ? [squaresOf(hint.played.uci)] : []}
  banner={hint ? hintBanner : undefined}
  result={view.exercise && game.outcome ? exerciseResult : undefined}
  onmove={(uci) => session.move(uci)}
  ondeclare={(side, declaration) => session.declare(side, declaration)}
>
  {#snippet tools()}
    {#if view.exercise}<span class="badge">{t('mode.practice')}</span>{/if}
  {/snippet}

  {#snippet resultAction()}
    <Button variant="primary" onclick={playAgain}>{t('play.rematch')}</Button>
  {/snippet}

  {#snippet buttons()}
    {#if game.outcome}
      <IconButton
        captioned
        icon={ChartLine}
        label={t('play.review')}
        onclick={() => router.go(`/review/${view.id}?show=report`)}
      />
    {:else}
      <IconButton
        captioned
        icon={Lightbulb}
        label={t(session.hinting.busy ? 'play.thinking' : hint ? 'play.hint.show' : 'play.hint')}
        disabled={!myTurn}
        onclick={askHint}
      />
    {/if}
    <IconButton
      captioned
      icon={Undo}
      label={t('play.undo')}
      data-repeats
      disabled={!view.canUndo}
      onclick={() => session.step('play.undo')}
    />
    <IconButton
      captioned
      icon={Redo}
      label={t('play.redo')}
      data-repeats
      disabled={!view.canRedo}
      onclick={() => session.step('play.redo')}
    />
  {/snippet}

  {#snippet menu(close)}
    {#if !game.outcome}<ListRow icon={ChartLine} title={t('play.analyse')} href="#/review/{view.id}" />{/if}
    {#if view.exercise}<ListRow icon={RotateCcw} title={t('play.startAgain')} onclick={playAgain} />{/if}
    <ListRow icon={Copy} title={t('play.copyFen')} onclick={() => copyFen(close)} />
  {/snippet}
</GameTable>

<style>
  .badge {
    margin-inline-end: var(--space-1);
  }
</style>
