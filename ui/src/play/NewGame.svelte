<script lang="ts">
  import type { Variant } from '../core/generated';
  import { call } from '../core/transport';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import NewGameForm from './NewGameForm.svelte';

  const { variant, fen, level }: { variant: Variant; fen?: string; level?: string } = $props();
</script>

{#await call('play.choices', { variant }) then choices}
  {const asked = $derived(choices.opponents.find((opponent) => opponent.level === Number(level)))}
  {const last = $derived(asked ? { ...choices.last, twoPeople: false, level: asked.level } : choices.last)}
  <NewGameForm {variant} {fen} choices={{ ...choices, last }} />
{:catch error}
  <FailedScreen {error} />
{/await}
