<!-- @component Results by colour and opening. Each row leads to its games. -->
<script lang="ts">
  import type { OwnResults, PerSide, ProgressSide, Side, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import ResultsBar from '../game/ResultsBar.svelte';
  import { openingName } from '../game/why';
  import Section from '../kit/Section.svelte';
  import { showOnly } from '../library/pages.svelte';

  const { variant, sides }: { variant: Variant; sides: PerSide<ProgressSide> } = $props();

  const played = $derived(
    (['white', 'black'] as const).filter((side) => Object.values(sides[side].all).some((games) => games > 0)),
  );
</script>

{#snippet row(side: Side, results: OwnResults, opening?: string)}
  <a href="#/library" onclick={() => showOnly({ kind: variant, side, opening })}>
    {#if opening}<span>{openingName(opening)}</span>{:else}<strong>{t(`progress.as.${side}`)}</strong>{/if}
    <ResultsBar {results} />
  </a>
{/snippet}

{#if played.length > 0}
  <Section title={t('progress.results')}>
    <div class="stack">
      {#each played as side (side)}
        <div class="card">
          {@render row(side, sides[side].all)}
          {#each sides[side].openings as [opening, results] (opening)}{@render row(
              side,
              results,
              opening,
            )}{/each}
        </div>
      {/each}
    </div>
  </Section>
{/if}

<style>
  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    min-height: 52px;
    padding: var(--space-1) var(--space-4);
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
</style>
