<!-- @component A finished game's result: as a card, or once that is moved aside as a line under the board. -->
<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import type { Snippet } from 'svelte';
  import { endingFor } from '../core/feedback';
  import type { Outcome, Side } from '../core/generated';
  import { t } from '../core/i18n';
  import Banner from '../kit/Banner.svelte';
  import Button from '../kit/Button.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import type { Ending } from './ending.svelte';
  import { MEDALS } from './medals';
  import ResultCard from './ResultCard.svelte';
  import { resultReason, resultTitle, type Names } from './words';

  interface Props {
    ending: Ending;
    outcome: Outcome;
    mine: Side | null;
    names?: Names;
    onreview?: () => void;
    /** What the game did to a rating or a score, the main button, and what else to do. */
    figures?: Snippet;
    action?: Snippet;
    more?: Snippet;
  }

  const { ending, outcome, mine, names, onreview, figures, action, more }: Props = $props();
  const words = $derived({ title: resultTitle(outcome, mine, names), text: resultReason(outcome) });
</script>

{#if ending.card === 'aside'}
  <Banner tone="accent" {...words}>
    {@render action?.()}
    <IconButton icon={ChevronUp} label={t('game.showResult')} onclick={() => ending.bringBack()} />
  </Banner>
{:else}
  <ResultCard
    {...words}
    medal={MEDALS[endingFor(outcome.winner, mine)]}
    isFresh={ending.card === 'fresh'}
    onclose={() => ending.moveAside()}
  >
    {@render figures?.()}
    <div class="row">
      <Button icon={ChartLine} disabled={!onreview} onclick={onreview}>{t('play.review')}</Button>
      {@render action?.()}
    </div>
    {@render more?.()}
  </ResultCard>
{/if}
