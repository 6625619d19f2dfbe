<script lang="ts">
  import ChartBar from '@lucide/svelte/icons/chart-bar';
  import type { LibraryLevelResults } from '../core/generated';
  import { formatNumber, t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { call } from '../core/transport';
  import { variants } from '../core/usual';
  import { opponentName } from '../game/opponents';
  import SharesBar from '../game/SharesBar.svelte';
  import { levelName } from '../game/summary';
  import Button from '../kit/Button.svelte';
  import EmptyState from '../kit/EmptyState.svelte';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import Screen from '../kit/Screen.svelte';
  import Section from '../kit/Section.svelte';
  import { libraryChanges } from './changes.svelte';
  import { showOnly } from './pages.svelte';

  const KINDS = [...variants(), 'cards'] as const;
  const OUTCOMES = ['won', 'drawn', 'lost'] as const;

  function showGames({ kind, level }: LibraryLevelResults): void {
    showOnly({ kind, level, mode: 'computer' });
  }
</script>

{#key libraryChanges.count}{#await call('library.results', {}) then results}
    <Screen title={t('library.results')}>
      {#each KINDS.filter((kind) => results.some((row) => row.kind === kind)) as kind (kind)}
        <Section title={t(`kind.${kind}`)}>
          <div class="card">
            <div class="line muted" aria-hidden="true">
              {#each OUTCOMES as outcome (outcome)}<span class={outcome}>
                  {t(`library.outcome.${outcome}`)}
                </span>{/each}
            </div>
            {#each results.filter((row) => row.kind === kind) as row (row.level)}
              {const level = $derived(levelName(kind, row.level))}
              <a class="line figures" href="#/library" onclick={() => showGames(row)}>
                <span class="visually-hidden">{t('library.levelResults', { ...row, level })}</span>
                <span class="level" aria-hidden="true">
                  {level}
                  <SharesBar results={row} />
                </span>
                {#each OUTCOMES as outcome (outcome)}<span class={outcome} aria-hidden="true">
                    {formatNumber(row[outcome])}
                  </span>{/each}
              </a>
            {/each}
            {#if kind !== 'cards'}
              {#await attempt(call('play.choices', { variant: kind })) then choices}
                {const level = $derived(choices?.suggestedOpponent)}
                {#if level}
                  <Button variant="quiet" href="#/new/{kind}?level={level}">
                    {t('play.suggested', { name: opponentName(level) })}
                  </Button>
                {/if}
              {/await}
            {/if}
          </div>
        </Section>
      {:else}
        <EmptyState icon={ChartBar} title={t('library.results.none')} text={t('library.results.about')} />
      {/each}
    </Screen>
  {:catch error}
    <FailedScreen {error} />
  {/await}{/key}

<style>
  .card {
    display: grid;
    padding: var(--space-3) var(--space-3) var(--space-2) var(--space-4);
  }
  .line {
    display: grid;
    grid-template-columns: minmax(0, 2fr) repeat(3, minmax(0, 1fr));
    align-items: center;
    text-align: center;
    text-decoration: none;
  }
  a {
    position: relative;
    min-height: 52px;
    color: inherit;
  }
  .line > .won {
    grid-column: 2;
  }
  .level {
    padding-inline-end: var(--space-2);
    text-align: start;
  }
  .won {
    color: var(--accent);
  }
  .drawn {
    color: var(--muted);
  }
  .lost {
    color: var(--danger);
  }
</style>
