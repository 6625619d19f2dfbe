<script lang="ts">
  import type { MemoryOverview } from '../core/generated';
  import { call } from '../core/transport';
  import { followToday } from '../kit/calendar.svelte';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import Trainer from './Trainer.svelte';

  let overview = $state.raw<MemoryOverview>();

  async function load(): Promise<void> {
    overview = await call('memory.overview', {});
  }

  followToday(load);
</script>

{#await Promise.all([call('memory.rules', {}), load()]) then [rules]}
  {#if overview}<Trainer {rules} {overview} />{/if}
{:catch error}
  <FailedScreen {error} />
{/await}
