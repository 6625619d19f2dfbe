<!-- @component The way in: a server, then an account, then the lobby. -->
<script lang="ts">
  import Hub from './lobby/Hub.svelte';
  import { online } from './online.svelte';
  import RecoveryCodeSheet from './people/RecoveryCodeSheet.svelte';
  import SignUp from './people/SignUp.svelte';
  import Connecting from './servers/Connecting.svelte';
  import Servers from './servers/Servers.svelte';

  const session = $derived(online.session);
</script>

{#if session === null}
  <Servers />
{:else if session?.account && session.status !== 'failed'}
  <Hub {session} />
{:else if session?.status === 'online'}
  <SignUp {session} />
{:else if session}
  <Connecting {session} />
{/if}
<RecoveryCodeSheet />
