<!-- @component The phases and themes in which most is lost. Each leads to puzzles on it. -->
<script lang="ts">
  import type { ProgressView, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import { topicName } from '../game/why';
  import ListRow from '../kit/ListRow.svelte';
  import Section from '../kit/Section.svelte';

  const { variant, view }: { variant: Variant; view: ProgressView } = $props();
</script>

{#if view.phases.length > 0}
  <Section title={t('progress.losses')}>
    <div class="stack">
      <p class="muted">{t('progress.losses.about')}</p>
      {#each [view.phases, view.themes].filter((shares) => shares.length > 0) as shares, index (index)}
        <div class="card">
          {#each shares as [topic, percent] (topic)}
            <ListRow title={topicName(topic)} href="#/puzzles/{variant}/rated?topic={topic}">
              {#snippet trailing()}
                <span class="bar"><i style:width="{percent}%"></i></span>
                <span class="share figures">{t('progress.percent', { percent })}</span>
              {/snippet}
            </ListRow>
          {/each}
        </div>
      {/each}
    </div>
  </Section>
{/if}

<style>
  .bar {
    display: flex;
    width: 56px;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--sunken);
  }
  i {
    background: var(--danger);
  }
  .share {
    min-width: 2.6em;
    text-align: end;
  }
</style>
