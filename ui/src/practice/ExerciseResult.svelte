<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { ExerciseStatus, Outcome } from '../core/generated';
  import { t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import { resultReason } from '../game/words';
  import Banner from '../kit/Banner.svelte';
  import Button from '../kit/Button.svelte';
  import Medal from '../kit/Medal.svelte';
  import { startExercise } from './start';

  const { exercise, outcome, onretry }: { exercise: ExerciseStatus; outcome: Outcome; onretry: () => void } =
    $props();
</script>

{#snippet medal()}<Medal icon={Check} tone="accent" size={34} burst />{/snippet}

<Banner
  leading={exercise.reached ? medal : undefined}
  tone={exercise.reached ? 'accent' : 'warning'}
  title={t(exercise.reached ? 'practice.solved' : 'practice.missed')}
  text={resultReason(outcome)}
>
  {#if !exercise.reached}
    <Button variant="primary" onclick={onretry}>{t('app.retry')}</Button>
  {:else if exercise.next}
    {const next = $derived(exercise.next)}
    <Button variant="primary" onclick={() => startExercise(next, { replace: true })}>
      {t('practice.next')}
    </Button>
  {:else}
    <Button variant="primary" onclick={() => router.back()}>{t('practice.done')}</Button>
  {/if}
</Banner>
