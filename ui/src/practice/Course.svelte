<!-- @component A game's course, from the first lesson not yet completed to a first game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Variant } from '../core/generated';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import { OneAtATime } from '../kit/once.svelte';
  import Lesson from './Lesson.svelte';
  import { LESSONS } from './lessons';

  const { variant }: { variant: Variant } = $props();

  let index = $state<number>();
  let failure = $state.raw<unknown>();
  const starting = new OneAtATime();

  async function firstUndone(): Promise<number> {
    const done = (await call('practice.list', {})).lessons.filter((lesson) => lesson.variant === variant);
    return Math.max(
      0,
      LESSONS[variant].findIndex(({ name }) => !done.some((lesson) => lesson.name === name)),
    );
  }

  async function next(): Promise<void> {
    if (index !== undefined && index + 1 < LESSONS[variant].length) return void index++;
    const firstGame = { variant, twoPeople: false, level: 1, side: 'white', timeControl: null } as const;
    const id = await starting.run(() => call('play.new', firstGame));
    if (id) router.go(`/play/${id}`, { replace: true });
  }

  onMount(
    () =>
      void firstUndone().then(
        (found) => (index = found),
        (error: unknown) => (failure = error),
      ),
  );
</script>

{#if index !== undefined}
  {const current = $derived(index)}
  {#key current}<Lesson
      {variant}
      index={current}
      onprevious={() => (index = current - 1)}
      onnext={next}
    />{/key}
{:else if failure}
  <FailedScreen error={failure} />
{/if}
