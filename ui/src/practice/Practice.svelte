<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { untrack } from 'svelte';
  import type { Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Screen from '../kit/Screen.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import { LESSONS } from './lessons';
  import Theme from './Theme.svelte';

  const { game }: { game?: string } = $props();

  let variant = $state<Variant>(untrack(() => (game === 'makruk' ? game : 'chess')));
</script>

{#await call('practice.list', {}) then list}
  {const exercises = $derived(list.exercises.filter((exercise) => exercise.variant === variant))}
  {const done = $derived(list.lessons.filter((lesson) => lesson.variant === variant).length)}
  <Screen title={t('practice.title')}>
    <div class="stack">
      <Segmented
        label={t('editor.game')}
        hideLabel
        options={(['chess', 'makruk'] as const).map((value) => ({ value, label: t(`kind.${value}`) }))}
        bind:value={variant}
        onchange={(chosen) => router.amend(`/practice?game=${chosen}`)}
      />
      <div class="card">
        <ListRow
          icon={GraduationCap}
          title={t(`course.${variant}`)}
          detail={t('course.detail')}
          href="#/course/{variant}"
        >
          {#snippet trailing()}
            <span class="badge">{t('practice.progress', { done, total: LESSONS[variant].length })}</span>
          {/snippet}
        </ListRow>
      </div>
      {#each new Set(exercises.map((exercise) => exercise.theme)) as theme (theme)}
        <Theme {theme} exercises={exercises.filter((exercise) => exercise.theme === theme)} />
      {/each}
    </div>
  </Screen>
{:catch error}
  <FailedScreen {error} />
{/await}
