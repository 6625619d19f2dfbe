<!-- @component The table's menu, for its title bar: the rules, a draw offer and resignation. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Ellipsis from '@lucide/svelte/icons/ellipsis-vertical';
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import type { Snippet } from 'svelte';
  import Piece from '../board/Piece.svelte';
  import type { CardsAction, CardsSeat, CardsView } from '../core/generated';
  import { t } from '../core/i18n';
  import ConfirmSheet from '../kit/ConfirmSheet.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import type { Names } from './players';
  import { teamOf } from './seats';
  import { seatName } from './words';

  interface Props {
    view: CardsView;
    /** Whom the menu speaks for, unless several `people` share the device. Then it asks which of them. */
    seat: CardsSeat;
    people?: CardsSeat[];
    names?: Names;
    onaction: (action: CardsAction, seat: CardsSeat) => unknown;
    /** More rows. */
    children?: Snippet;
  }

  const { view, seat, people = [], names = {}, onaction, children }: Props = $props();

  type Wish = 'draw' | 'resign';

  /** A wish stands for the sheet that asks whose it is. */
  let sheet = $state<'menu' | Wish | 'confirm'>();
  let speaker = $state<CardsSeat>('yellow');

  // Play goes on behind a sheet, and may leave nothing to offer or resign.
  $effect(() => {
    if (view.outcome && sheet !== 'menu') sheet = undefined;
  });

  function choose(wish: Wish): void {
    if (people.length > 1) sheet = wish;
    else speak(wish, seat);
  }

  function speak(wish: Wish, person: CardsSeat): void {
    speaker = person;
    sheet = wish === 'resign' ? 'confirm' : undefined;
    if (wish === 'draw') onaction({ type: 'offer-draw' }, person);
  }
</script>

<IconButton icon={Ellipsis} label={t('cards.menu')} onclick={() => (sheet = 'menu')} />

{#if sheet === 'menu'}
  <Sheet title={t('cards.menu')} onclose={() => (sheet = undefined)}>
    <div>
      <ListRow icon={BookOpen} title={t('app.rules')} href="#/cards/rules" />
      {@render children?.()}
      {#if !view.outcome}
        {#if !view.drawOffer}<ListRow
            icon={Handshake}
            title={t('cards.draw.offer')}
            onclick={() => choose('draw')}
          />{/if}
        <ListRow icon={Flag} title={t('cards.resign')} danger onclick={() => choose('resign')} />
      {/if}
    </div>
  </Sheet>
{:else if sheet === 'draw' || sheet === 'resign'}
  {const wish = $derived(sheet)}
  <Sheet title={t(`cards.${wish}.who`)} onclose={() => (sheet = undefined)}>
    <div>
      {#each people as person (person)}
        <ListRow title={names[person] ?? seatName(person)} onclick={() => speak(wish, person)}>
          {#snippet leading()}<span class="king">
              <Piece piece={{ role: 'king', colour: person }} />
            </span>{/snippet}
        </ListRow>
      {/each}
    </div>
  </Sheet>
{:else if sheet === 'confirm'}
  <ConfirmSheet
    title={t('cards.resign.title')}
    text={t(`cards.resign.${teamOf(speaker)}`)}
    action={t('cards.resign')}
    danger
    onconfirm={() => onaction({ type: 'resign' }, speaker)}
    onclose={() => (sheet = undefined)}
  />
{/if}

<style>
  .king {
    width: 34px;
  }
</style>
