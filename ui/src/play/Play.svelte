<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import LocalTable from './LocalTable.svelte';
  import { PlaySession } from './session.svelte';

  const { id }: { id: string } = $props();

  const session = new PlaySession(untrack(() => Number(id)));
  onMount(() => session.start());
</script>

{#if session.view}
  <LocalTable {session} view={session.view} />
{:else if session.failure}
  <FailedScreen error={session.failure} />
{/if}
