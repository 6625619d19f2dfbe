<!-- @component One puzzle after another: rated ones, perhaps on a topic, the daily one, or a run. -->
<script lang="ts">
  import type { PuzzleMode, PuzzleTask, PuzzleTopic, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import { topicName } from '../game/why';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import { OneAtATime } from '../kit/once.svelte';
  import PuzzleTable from './PuzzleTable.svelte';

  const { variant, mode, topic }: { variant: Variant; mode: PuzzleMode; topic?: PuzzleTopic } = $props();

  const dealing = new OneAtATime();
  /** The last puzzle stays until the next has come, so that the screen does not blink. */
  let later = $state.raw<PuzzleTask>();

  const deal = (): Promise<PuzzleTask> => call('puzzles.next', { variant, mode, topic });

  async function next(): Promise<void> {
    if (mode === 'daily') router.go(`/puzzles/${variant}/rated`, { replace: true });
    else later = (await dealing.run(deal)) ?? later;
  }

  function titleOf({ run }: PuzzleTask): string {
    if (run) return t('puzzles.run.title', { number: run.length + 1 });
    if (mode === 'daily') return t('puzzles.daily');
    return topic ? topicName(topic) : t('puzzles.title');
  }
</script>

{#await deal() then first}
  {const task = $derived(later ?? first)}
  {#key task}<PuzzleTable {task} {mode} title={titleOf(task)} onnext={next} />{/key}
{:catch error}
  <FailedScreen {error} />
{/await}
