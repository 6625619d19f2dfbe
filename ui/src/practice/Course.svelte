<!-- @component A game's course, from the first lesson not yet completed to a first game, or in the second to puzzles. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Variant } from '../core/generated';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import { noteGame } from '../core/usual';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import { OneAtATime } from '../kit/once.svelte';
  import Lesson from './Lesson.svelte';
  import { lessonsOf } from './lessons';

  const { variant, part }: { variant: Variant; part?: string } = $props();

  const isSecond = $derived(part === '2');
  let index = $state<number>();
  let undone = $state.raw<number[]>([]);
  let failure = $state.raw<unknown>();
  const starting = new OneAtATime();

  async function firstUndone(): Promise<number> {
    noteGame(variant);
    const done = (await call('practice.list', {})).lessons.filter((lesson) => lesson.variant === variant);
    undone = lessonsOf(variant, isSecond).flatMap(({ name }, place) =>
      done.some((lesson) => lesson.name === name) ? [] : [place],
    );
    return undone[0] ?? 0;
  }

  async function finish(): Promise<void> {
    if (isSecond) return router.go(`/puzzles/${variant}/rated`, { replace: true });
    const firstGame = {
      variant,
      twoPeople: false,
      level: 1,
      side: 'white',
      timeControl: null,
      coach: 'usual',
    } as const;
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
      {isSecond}
      index={current}
      onprevious={() => (index = current - 1)}
      isLastUndone={undone.length === 1 && undone[0] === current}
      ondone={() => (undone = undone.filter((place) => place !== current))}
      onnext={() => (index = current + 1)}
      onfinish={finish}
    />{/key}
{:else if failure}
  <FailedScreen error={failure} />
{/if}
