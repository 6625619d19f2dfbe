<script lang="ts">
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import Round from './Round.svelte';
  import { Session } from './session.svelte';

  async function load(): Promise<Session | undefined> {
    const view = await call('memory.current', {});
    if (!view) router.go('/memory', { replace: true });
    return view ? new Session(view) : undefined;
  }
</script>

{#await load() then session}
  {#if session}<Round {session} />{/if}
{:catch error}
  <FailedScreen {error} />
{/await}
