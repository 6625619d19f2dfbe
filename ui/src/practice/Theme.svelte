<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { ExerciseItem, PracticeTheme } from '../core/generated';
  import { t } from '../core/i18n';
  import { startExercise } from './start';
  import { exerciseGoal } from './words';

  const { theme, exercises }: { theme: PracticeTheme; exercises: ExerciseItem[] } = $props();
</script>

<section class="card" aria-label={t(`practice.theme.${theme}`)}>
  <h2>{t(`practice.theme.${theme}`)}</h2>
  <p class="muted">{t(`practice.about.${theme}`)}</p>
  <div>
    {#each exercises as exercise, index (exercise.key)}
      <button
        type="button"
        class={{ done: exercise.done }}
        aria-label={t(exercise.done ? 'practice.itemDone' : 'practice.item', {
          number: index + 1,
          goal: exerciseGoal(exercise),
        })}
        onclick={() => startExercise(exercise.key)}
      >
        {#if exercise.done}<Check size={20} strokeWidth={3} />{:else}{index + 1}{/if}
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }
  h2 {
    font-size: var(--text-m);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: var(--space-2);
  }
  button {
    display: grid;
    place-items: center;
    min-width: var(--touch);
    min-height: var(--touch);
    border-radius: var(--radius);
    background: var(--sunken);
    font-weight: 650;
  }
  .done {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
