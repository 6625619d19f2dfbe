<script lang="ts">
  import { call } from '../core/transport';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import Trainer from './Trainer.svelte';
</script>

{#await Promise.all([call('memory.rules', {}), call('memory.overview', {})]) then [rules, overview]}
  <Trainer {rules} {overview} />
{:catch error}
  <FailedScreen {error} />
{/await}
