<!-- @component A stored game if there is an `id`, and otherwise the analysis board on a position. -->
<script lang="ts">
  import type { Variant } from '../core/generated';
  import { call } from '../core/transport';
  import { variantOf } from '../game/VariantChoice.svelte';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import Desk from './Desk.svelte';

  interface Props {
    id?: string;
    /** With `report`, the whole-game review starts at once. With `book`, the explorer is open. */
    show?: string;
    variant?: Variant;
    fen?: string;
    /** A game from that position, with spaces between its actions. */
    actions?: string;
  }

  const { id, show, variant = variantOf(undefined), fen, actions }: Props = $props();

  const opening = $derived(
    id
      ? call('review.open', { id: Number(id) })
      : call('review.openPosition', { variant, fen: fen ?? null, actions: actions?.split(' ') }),
  );
</script>

{#await opening then game}
  <Desk {game} first={show} />
{:catch error}
  <FailedScreen {error} />
{/await}
