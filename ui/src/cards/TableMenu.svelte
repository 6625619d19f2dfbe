<!-- @component The table's menu, for its title bar: the rules, a draw offer and resignation. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Ellipsis from '@lucide/svelte/icons/ellipsis-vertical';
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import type { Snippet } from 'svelte';
  import type { CardsAction, CardsSeat, CardsView } from '../core/generated';
  import { t } from '../core/i18n';
  import ConfirmSheet from '../kit/ConfirmSheet.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { teamOf } from './seats';

  interface Props {
    view: CardsView;
    /** Whose team the menu speaks for. */
    seat: CardsSeat;
    onaction: (action: CardsAction, seat: CardsSeat) => unknown;
    /** More rows. */
    children?: Snippet;
  }

  const { view, seat, onaction, children }: Props = $props();

  let sheet = $state<'menu' | 'resign'>();
  /** Play goes on behind a sheet, and must not change whose team resigns. */
  let speaker = $state<CardsSeat>('yellow');

  function open(): void {
    [sheet, speaker] = ['menu', seat];
  }

  function offerDraw(): void {
    sheet = undefined;
    onaction({ type: 'offer-draw' }, speaker);
  }
</script>

<IconButton icon={Ellipsis} label={t('cards.menu')} onclick={open} />

{#if sheet === 'menu'}
  <Sheet title={t('cards.menu')} onclose={() => (sheet = undefined)}>
    <div>
      <ListRow icon={BookOpen} title={t('app.rules')} href="#/cards/rules" />
      {@render children?.()}
      {#if !view.outcome}
        {#if !view.drawOffer}<ListRow
            icon={Handshake}
            title={t('cards.draw.offer')}
            onclick={offerDraw}
          />{/if}
        <ListRow icon={Flag} title={t('cards.resign')} danger onclick={() => (sheet = 'resign')} />
      {/if}
    </div>
  </Sheet>
{:else if sheet === 'resign'}
  <ConfirmSheet
    title={t('cards.resign.title')}
    text={t(`cards.resign.${teamOf(speaker)}`)}
    action={t('cards.resign')}
    danger
    onconfirm={() => onaction({ type: 'resign' }, speaker)}
    onclose={() => (sheet = undefined)}
  />
{/if}
