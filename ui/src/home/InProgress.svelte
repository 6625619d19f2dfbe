<script lang="ts">
  import type { GameSummary } from '../core/generated';
  import { t } from '../core/i18n';
  import { computerName, lengthOf } from '../game/summary';
  import Thumbnail from '../game/Thumbnail.svelte';
  import Button from '../kit/Button.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Section from '../kit/Section.svelte';

  const { games }: { games: GameSummary[] } = $props();

  /** More would push the four games off a small screen. */
  const SHOWN_AT_FIRST = 2;
  let expanded = $state(false);

  function detail(game: GameSummary): string {
    const { kind, mode, level } = game;
    const opponent = mode === 'computer' && level ? computerName(kind, level) : t(`mode.${mode}`);
    return `${opponent} · ${lengthOf(game)}`;
  }
</script>

<Section title={t('home.continue')}>
  <div class="card">
    {#each expanded ? games : games.slice(0, SHOWN_AT_FIRST) as game (game.id)}
      <ListRow
        title={t(`kind.${game.kind}`)}
        detail={detail(game)}
        href="#/{game.kind === 'cards' ? 'cards' : 'play'}/{game.id}"
      >
        {#snippet leading()}<Thumbnail {game} />{/snippet}
      </ListRow>
    {/each}
    {#if !expanded && games.length > SHOWN_AT_FIRST}
      <Button variant="quiet" onclick={() => (expanded = true)}>
        {t('home.showAll', { count: games.length })}
      </Button>
    {/if}
  </div>
</Section>

<style>
  .card {
    display: grid;
    padding: var(--space-1) 0;
  }
</style>
