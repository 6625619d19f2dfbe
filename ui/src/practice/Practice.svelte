<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Swords from '@lucide/svelte/icons/swords';
  import { untrack } from 'svelte';
  import { t } from '../core/i18n';
  import { call } from '../core/transport';
  import VariantChoice, { variantOf } from '../game/VariantChoice.svelte';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Screen from '../kit/Screen.svelte';
  import { lessonsOf } from './lessons';
  import Theme from './Theme.svelte';

  const { game }: { game?: string } = $props();

  let variant = $state(untrack(() => variantOf(game)));
</script>

{#await call('practice.list', {}) then list}
  {const exercises = $derived(list.exercises.filter((exercise) => exercise.variant === variant))}
  <Screen title={t('practice.title')}>
    <div class="stack">
      <VariantChoice bind:variant path="/practice" />
      <div class="card">
        {#each [false, true] as isSecond (isSecond)}
          {const lessons = $derived(lessonsOf(variant, isSecond))}
          {const done = $derived(
            lessons.filter(({ name }) =>
              list.lessons.some((it) => it.variant === variant && it.name === name),
            ).length,
          )}
          <ListRow
            icon={isSecond ? Swords : GraduationCap}
            title={t(isSecond ? 'course.second' : `course.${variant}`)}
            detail={t(isSecond ? 'course.second.detail' : 'course.detail')}
            href="#/course/{variant}{isSecond ? '?part=2' : ''}"
          >
            {#snippet trailing()}
              <span class="badge">{t('practice.progress', { done, total: lessons.length })}</span>
            {/snippet}
          </ListRow>
        {/each}
        <ListRow
          icon={BookOpen}
          title={t('review.book')}
          detail={t(`practice.openings.${variant}`)}
          href="#/analysis?variant={variant}&show=book"
        />
      </div>
      {#each new Set(exercises.map((exercise) => exercise.theme)) as theme (theme)}
        <Theme {theme} exercises={exercises.filter((exercise) => exercise.theme === theme)} />
      {/each}
    </div>
  </Screen>
{:catch error}
  <FailedScreen {error} />
{/await}
