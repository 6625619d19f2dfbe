<!-- @component The game last played. The others are in a sheet, so that they never push the four games away. -->
<script lang="ts">
  import type { GameSummary } from '../core/generated';
  import { formatNumber, t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { call } from '../core/transport';
  import { lengthOf } from '../game/summary';
  import Thumbnail from '../game/Thumbnail.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { addressOf, titleOf } from '../library/words';

  const { game, total }: { game: GameSummary; total: number } = $props();

  let all = $state.raw<GameSummary[]>();

  async function showAll(): Promise<void> {
    all = await attempt(call('games.inProgress', { all: true }));
  }
</script>

{#snippet row(shown: GameSummary, title: string)}
  <ListRow {title} detail="{titleOf(shown)} · {lengthOf(shown)}" href={addressOf(shown)}>
    {#snippet leading()}<Thumbnail game={shown} size={52} />{/snippet}
  </ListRow>
{/snippet}

<div class="latest">
  {@render row(game, t(`home.continue.${game.kind}`))}
  {#if total > 1}
    <button type="button" class="figures" onclick={showAll}>
      <span aria-hidden="true">+{formatNumber(total - 1)}</span>
      <span class="visually-hidden">{t('home.showAll', { count: total })}</span>
    </button>
  {/if}
</div>

{#if all}
  <Sheet title={t('home.inProgress')} onclose={() => (all = undefined)}>
    <div>
      {#each all as other (other.id)}{@render row(other, t(`kind.${other.kind}`))}{/each}
    </div>
  </Sheet>
{/if}

<style>
  .latest {
    display: flex;
    align-items: center;
    margin-bottom: var(--space-1);
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
  }
  .latest > :global(a) {
    padding: var(--space-1) var(--space-2);
  }
  :global([data-text='large']) .latest {
    flex-direction: column;
    align-items: stretch;
  }
  button {
    position: relative;
    flex: none;
    min-width: var(--touch);
    min-height: var(--touch);
    margin-inline-end: var(--space-1);
    padding: 0 var(--space-1);
    border-radius: var(--radius);
    background: var(--accent-soft);
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 650;
  }
</style>
