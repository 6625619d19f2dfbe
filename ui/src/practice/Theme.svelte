<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { ExerciseItem, PracticeTheme } from '../core/generated';
  import { t } from '../core/i18n';
  import Thumbnail from '../game/Thumbnail.svelte';
  import { startExercise } from './start';
  import { exerciseGoal } from './words';

  const { theme, exercises }: { theme: PracticeTheme; exercises: ExerciseItem[] } = $props();

  /** The basic mates, which are a method to be shown. Elsewhere the solution would give the task away. */
  const METHODS: PracticeTheme[] = [
    'basic-mates',
    'two-ruea',
    'one-ruea',
    'khon-and-bia',
    'three-bia',
    'ma-and-met',
  ];
</script>

<section class="card" aria-label={t(`practice.theme.${theme}`)}>
  <h2>{t(`practice.theme.${theme}`)}</h2>
  <p class="muted">{t(`practice.about.${theme}`)}</p>
  <ul>
    {#each exercises as exercise, index (exercise.key)}
      <li>
        <button
          type="button"
          aria-label={t(exercise.done ? 'practice.itemDone' : 'practice.item', {
            number: index + 1,
            goal: exerciseGoal(exercise),
          })}
          onclick={() => startExercise(exercise.key)}
        >
          <Thumbnail
            game={{ kind: exercise.variant, picture: exercise.fen, side: exercise.side }}
            size={92}
          />
          {#if exercise.done}<span class="done"><Check size={16} strokeWidth={3} /></span>{/if}
        </button>
        {#if METHODS.includes(theme)}
          <a href="#/solution/{exercise.key}" aria-label={t('practice.watchItem', { number: index + 1 })}>
            {t('practice.watch')}
          </a>
        {/if}
      </li>
    {/each}
  </ul>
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
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, 92px);
    justify-content: space-between;
    gap: var(--space-2);
    margin: var(--space-2) 0 0;
    padding: 0;
    list-style: none;
  }
  button {
    position: relative;
    display: block;
    padding: 0;
  }
  .done {
    position: absolute;
    top: -4px;
    right: -4px;
    display: grid;
    padding: 3px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  a {
    display: grid;
    place-items: center;
    min-height: var(--touch);
    font-size: var(--text-s);
    font-weight: 600;
    text-align: center;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
</style>
