<!-- @component A stored game if there is an `id`, and otherwise the analysis board on a position. -->
<script lang="ts">
  import type { Variant } from '../core/generated';
  import { call } from '../core/transport';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import Desk from './Desk.svelte';

  interface Props {
    id?: string;
    /** With `report`, the whole-game review starts at once. */
    show?: string;
    variant?: Variant;
    fen?: string;
  }

  const { id, show, variant = 'chess', fen }: Props = $props();

  const opening = $derived(
    id ? call('review.open', { id: Number(id) }) : call('review.openPosition', { variant, fen: fen ?? null }),
  );
</script>

{#await opening then game}
  <Desk {game} reviewAtOnce={show === 'report'} />
{:catch error}
  <FailedScreen {error} />
{/await}
