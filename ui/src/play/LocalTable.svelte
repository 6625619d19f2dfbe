<!-- @component The table with what only a game on this device has: hints, the coach, undo, rematch and practice goals. -->
<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Eye from '@lucide/svelte/icons/eye';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Pause from '@lucide/svelte/icons/pause';
  import Redo from '@lucide/svelte/icons/redo-2';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { squaresOf } from '../board/geometry';
  import type { Arrow } from '../board/types';
  import { boardOfGame, isFlipped, setFlipped } from '../core/flips';
  import type { PlayResult, PlayView, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt, toast } from '../core/notices.svelte';
  import { copyText } from '../core/platform';
  import { router } from '../core/router.svelte';
  import { settings } from '../core/settings.svelte';
  import { call } from '../core/transport';
  import GameTable from '../game/GameTable.svelte';
  import { opponentName } from '../game/opponents';
  import type { Player } from '../game/PlayerBar.svelte';
  import Button from '../kit/Button.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import { OneAtATime } from '../kit/once.svelte';
  import Toggle from '../kit/Toggle.svelte';
  import ExerciseResult from '../practice/ExerciseResult.svelte';
  import { exerciseGoal, exerciseTitle } from '../practice/words';
  import FaceToFace from './FaceToFace.svelte';
  import HintBanner from './HintBanner.svelte';
  import NextOpponent from './NextOpponent.svelte';
  import PauseCover from './PauseCover.svelte';
  import type { PlaySession } from './session.svelte';
  import Standing from './Standing.svelte';
  import WarningBanner from './WarningBanner.svelte';

  const { session, view }: { session: PlaySession; view: PlayView } = $props();

  let table: GameTable;
  const restarting = new OneAtATime();

  let result = $state.raw<PlayResult>();

  const game = $derived(view.game);
  const isOver = $derived(Boolean(game.outcome));
  const isPausable = $derived(!view.side && view.clock !== null);
  const hint = $derived(session.hint);
  const warning = $derived(session.warning);
  const showsThreats = $derived(settings.current.threats ?? true);
  const solution = $derived(view.exercise && `/solution/${view.exercise.key}?from=attempt`);
  const arrows = $derived.by((): Arrow[] => {
    const threats = warning ? [warning.why && warning.reply?.uci] : showsThreats ? view.threats : [];
    const colour = `var(--mark-${warning ? 'bad' : 'warn'})`;
    const marked = threats.flatMap((uci) => (uci ? [{ ...squaresOf(uci), colour }] : []));
    return hint?.revealed ? [...marked, squaresOf(hint.played.uci)] : marked;
  });
  const myTurn = $derived(!game.outcome && (view.side ?? game.turn) === game.turn);

  $effect(() => {
    result = undefined;
    if (!isOver) return;
    let isCurrent = true;
    void attempt(call('play.result', { id: session.id })).then((found) => isCurrent && (result = found));
    return () => (isCurrent = false);
  });

  function playerOf(side: Side): Player {
    if (!view.side) return { name: view.names[side] ?? t(`side.${side}`), score: view.score?.[side] };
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

  async function playAgain(level?: number): Promise<void> {
    const id = await restarting.run(() => call('play.rematch', { id: view.id, level }));
    if (!id) return;
    // Two people who change colours stay in their seats.
    setFlipped(
      boardOfGame(id),
      isFlipped(boardOfGame(view.id)) !== (!view.side && result?.swapsSides === true),
    );
    router.go(`/play/${id}`, { replace: true });
  }

  function copyFen(close: () => void): void {
    void attempt(copyText(game.fen).then(() => toast(t('app.copied'))));
    close();
  }
</script>

{#snippet advice()}
  {#if warning}<WarningBanner {warning} {view} />{:else if hint}<HintBanner
      {hint}
      variant={game.variant}
    />{/if}
{/snippet}

{#snippet solutionButton()}
  {#if solution}
    <IconButton
      captioned
      style="flex-grow: 1.5"
      icon={Eye}
      label={t('practice.solution')}
      onclick={() => router.go(solution)}
    />
  {/if}
{/snippet}

{#snippet warningButtons()}
  <IconButton captioned icon={Check} label={t('coach.keep')} onclick={() => session.answerWarning(true)} />
  {@render solutionButton()}
  <IconButton
    captioned
    icon={Undo}
    label={t(view.exercise ? 'app.retry' : 'coach.takeBack')}
    onclick={() => session.answerWarning(false)}
  />
{/snippet}

{#snippet exerciseResult()}
  {#if view.exercise && game.outcome}
    <ExerciseResult exercise={view.exercise} outcome={game.outcome} onretry={() => playAgain()} />
  {/if}
{/snippet}

{#snippet usualButtons()}
  {#if game.outcome && view.exercise?.reached === false}
    {@render solutionButton()}
  {:else if isPausable && !game.outcome}
    <IconButton
      captioned
      icon={Pause}
      label={t('play.pause')}
      aria-pressed={view.paused}
      onclick={() => session.pause(!view.paused)}
    />
  {:else if !game.outcome}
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
    disabled={!view.canUndo || view.paused}
    onclick={() => session.step('play.undo')}
  />
  <IconButton
    captioned
    icon={Redo}
    label={t('play.redo')}
    data-repeats
    disabled={!view.canRedo || view.paused}
    onclick={() => session.step('play.redo')}
  />
{/snippet}

{#snippet pauseCover()}<PauseCover onresume={() => session.pause(false)} />{/snippet}

<GameTable
  bind:this={table}
  title={view.exercise ? exerciseTitle(view.exercise) : t(`kind.${game.variant}`)}
  {game}
  mine={view.side}
  players={{ white: playerOf('white'), black: playerOf('black') }}
  names={view.names}
  boardName={boardOfGame(view.id)}
  faceToFace={!view.side && settings.current.faceToFace}
  clock={view.clock}
  cover={view.paused ? pauseCover : undefined}
  onreview={view.exercise?.reached === false ? undefined : () => router.go(`/review/${view.id}?show=report`)}
  marks={hint ? [{ square: squaresOf(hint.played.uci).from, kind: 'hint' }] : []}
  {arrows}
  banner={(warning ?? hint) ? advice : undefined}
  result={view.exercise && game.outcome ? exerciseResult : undefined}
  buttons={warning ? warningButtons : usualButtons}
  onmove={(uci) => session.move(uci)}
  ondeclare={(side, declaration) => session.declare(side, declaration)}
>
  {#snippet tools()}
    {#if view.exercise}<span class="badge">{t('mode.practice')}</span>{/if}
    {#if view.coached}<span class="badge">{t('coach.coached')}</span>{/if}
  {/snippet}

  {#snippet resultFigures()}<Standing {view} rating={result?.rating} />{/snippet}

  {#snippet resultMore()}
    {#if result?.nextOpponent}
      {const next = $derived(result.nextOpponent)}
      <NextOpponent {...next} onchoose={() => playAgain(next.level)} />
    {/if}
  {/snippet}

  {#snippet resultAction()}
    <Button variant="primary" onclick={() => playAgain()}>{t('play.rematch')}</Button>
  {/snippet}

  {#snippet menu(close)}
    {#if !game.outcome}<ListRow icon={ChartLine} title={t('play.analyse')} href="#/review/{view.id}" />{/if}
    {#if view.exercise}<ListRow
        icon={RotateCcw}
        title={t('play.startAgain')}
        onclick={() => playAgain()}
      />{/if}
    {#if solution}<ListRow icon={Eye} title={t('practice.solution')} href="#{solution}" />{/if}
    {#if isPausable && !game.outcome && !view.paused}
      <ListRow
        icon={Lightbulb}
        title={t(hint ? 'play.hint.show' : 'play.hint')}
        onclick={() => {
          close();
          void askHint();
        }}
      />
    {/if}
    {#if !view.side}<div class="switch"><FaceToFace /></div>{/if}
    {#if view.coached}
      <div class="switch">
        <Toggle
          label={t('coach.threats')}
          checked={showsThreats}
          onchange={(threats) => attempt(settings.change({ threats }))}
        />
      </div>
    {/if}
    <ListRow icon={Copy} title={t('play.copyFen')} onclick={() => copyFen(close)} />
  {/snippet}
</GameTable>

<style>
  .badge {
    margin-inline-end: var(--space-1);
  }
  .switch {
    padding: 0 var(--space-3);
  }
</style>
