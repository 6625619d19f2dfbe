<script lang="ts">
  import type { GameSummary } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { call } from '../core/transport';
  import { computerName, lengthOf } from '../game/summary';
  import Thumbnail from '../game/Thumbnail.svelte';
  import Button from '../kit/Button.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Section from '../kit/Section.svelte';

  const { games, total }: { games: GameSummary[]; total: number } = $props();

  /** More would push the four games off a small screen. */
  const SHOWN_AT_FIRST = 2;
  let all = $state.raw<GameSummary[]>();

  async function showAll(): Promise<void> {
    all = await attempt(call('games.inProgress', { all: true }));
  }

  function detail(game: GameSummary): string {
    const { kind, mode, level } = game;
    const opponent = mode === 'computer' && level ? computerName(kind, level) : t(`mode.${mode}`);
    return `${opponent} · ${lengthOf(game)}`;
  }
</script>

<Section title={t('home.continue')}>
  <div class="card">
    {#each all ?? games.slice(0, SHOWN_AT_FIRST) as game (game.id)}
      <ListRow
        title={t(`kind.${game.kind}`)}
        detail={detail(game)}
        href="#/{game.kind === 'cards' ? 'cards' : 'play'}/{game.id}"
      >
        {#snippet leading()}<Thumbnail {game} />{/snippet}
      </ListRow>
    {/each}
    {#if !all && total > SHOWN_AT_FIRST}
      <Button variant="quiet" onclick={showAll}>
        {t('home.showAll', { count: total })}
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
