<script lang="ts">
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import UserRound from '@lucide/svelte/icons/user-round';
  import { untrack } from 'svelte';
  import type { ProgressView, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import { call, messageOf, on } from '../core/transport';
  import { opponentName } from '../game/opponents';
  import RatingCard from '../game/RatingCard.svelte';
  import VariantChoice, { variantOf } from '../game/VariantChoice.svelte';
  import Button from '../kit/Button.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Screen from '../kit/Screen.svelte';
  import { libraryChanges } from '../library/changes.svelte';
  import OwnNames from '../library/OwnNames.svelte';
  import Losses from './Losses.svelte';
  import Openings from './Openings.svelte';
  import Reviews from './Reviews.svelte';

  const { game }: { game?: string } = $props();

  let variant = $state(untrack(() => variantOf(game)));
  /** It stays while a fresh one is fetched, so that the screen keeps its place. */
  let shown = $state.raw<{ of: Variant; view?: ProgressView; failure?: string }>();
  let isNaming = $state(false);
  let loads = 0;

  async function load(of: Variant): Promise<void> {
    const turn = ++loads;
    const found = await call('progress.show', { variant: of }).then(
      (view) => ({ of, view }),
      (error: unknown) => ({ of, failure: messageOf(error) }),
    );
    if (turn === loads) shown = found;
  }

  $effect(() => {
    void libraryChanges.count;
    void load(variant);
  });
  $effect(() => on('review.allChanged', () => void load(variant)));
</script>

<Screen title={t('progress.title')}>
  <div class="stack">
    <VariantChoice bind:variant path="/progress" />
    {#if shown?.view && shown.of === variant}
      {const view = $derived(shown.view)}
      {const level = $derived(view.suggestedOpponent)}
      <RatingCard title={t('progress.rating')} rating={view.rating} detail={t('progress.rating.about')}>
        <Button href="#/new/{variant}{level ? `?level=${level}` : ''}">
          {level ? t('progress.playNext', { name: opponentName(level) }) : t('course.firstGame')}
        </Button>
      </RatingCard>
      <Reviews {variant} {view} />
      <Losses {variant} {view} />
      <Openings {variant} sides={view.sides} />
      <div class="card">
        <ListRow icon={Puzzle} title={t('puzzles.rating')} href="#/puzzles?game={variant}">
          {#snippet trailing()}
            {#if view.puzzleRating.history.length > 0}<strong class="figures">
                {view.puzzleRating.value}
              </strong>{/if}
          {/snippet}
        </ListRow>
        <ListRow
          icon={UserRound}
          title={t('library.whichPlayer')}
          detail={t('library.whichPlayer.about')}
          onclick={() => (isNaming = true)}
        />
      </div>
    {:else if shown?.failure}
      <p class="error" role="alert">{shown.failure}</p>
    {/if}
  </div>
</Screen>

{#if isNaming}<OwnNames onclose={() => (isNaming = false)} />{/if}
