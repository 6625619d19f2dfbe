<!-- @component A sitting of puzzles: one game's if it is named, and otherwise all that are due. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Target from '@lucide/svelte/icons/target';
  import type { PuzzleTask, Side } from '../core/generated';
  import { counted, t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import { call, CoreError } from '../core/transport';
  import Button from '../kit/Button.svelte';
  import EmptyState from '../kit/EmptyState.svelte';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import Screen from '../kit/Screen.svelte';
  import PuzzleTable from '../puzzles/PuzzleTable.svelte';
  import Puzzle from './Puzzle.svelte';
  import { Sitting } from './sitting.svelte';
  import { waitText } from './words';

  const { game, side = 'white', key }: { game?: string; side?: Side; key?: string } = $props();

  async function open(): Promise<Sitting> {
    const sitting = await Sitting.open(game ? { game: Number(game), side } : null, key);
    router.amend(`/mistakes?${new URLSearchParams({ ...(game && { game, side }), key: sitting.key })}`);
    return sitting;
  }

  /** A later version's backup may bring a puzzle that this one lacks, and it must not hold up the rest. */
  async function openPuzzle(id: string, sitting: Sitting): Promise<PuzzleTask | undefined> {
    try {
      return await call('puzzles.open', { id });
    } catch (error) {
      if (!(error instanceof CoreError && error.code === 'not-found')) throw error;
      sitting.passOver();
    }
  }
</script>

{#await open() then sitting}
  {const { ids, done, atFirstTry } = $derived(sitting)}
  {const id = $derived(ids[done])}
  {const title = $derived(t('review.puzzle.title', { number: done + 1, total: ids.length }))}
  {#if typeof id === 'string'}
    {#await openPuzzle(id, sitting) then task}
      {#if task}{#key task}<PuzzleTable
            {task}
            {title}
            mode="rated"
            onnext={(wasMissed) => sitting.next(wasMissed)}
          />{/key}{/if}
    {:catch error}
      <FailedScreen {error} />
    {/await}
  {:else if id !== undefined}
    {#await call('review.puzzle', { id }) then puzzle}
      {#key id}<Puzzle {id} {puzzle} {title} progress={sitting.attempt} onnext={() => sitting.next()} />{/key}
    {:catch error}
      <FailedScreen {error} />
    {/await}
  {:else}
    {#await call('review.due', {}) then { due, total, nextAt }}
      {const later = $derived(nextAt ? t('review.nextDue', { when: waitText(nextAt) }) : undefined)}
      <Screen title={t('review.retry')}>
        {#if total === 0}
          <EmptyState icon={Target} title={t('review.noPuzzles')} text={t('review.noPuzzles.about')}>
            <Button href="#/library">{t('library.title')}</Button>
          </EmptyState>
        {:else}
          <EmptyState
            icon={CircleCheck}
            title={done > 0
              ? t('review.sittingDone', { solved: atFirstTry, total: done })
              : t('review.noneDue')}
            text={later}
          >
            {#if due > 0}
              <Button onclick={() => router.go('/mistakes', { replace: true })}>
                {t('library.due', counted(due))}
              </Button>
            {/if}
            <Button variant="primary" onclick={() => router.back()}>{t('library.done')}</Button>
          </EmptyState>
        {/if}
      </Screen>
    {:catch error}
      <FailedScreen {error} />
    {/await}
  {/if}
{:catch error}
  <FailedScreen {error} />
{/await}
