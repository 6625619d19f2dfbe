<!-- @component For screens that need an account. Without one, it leads back to the way in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OnlineSession, RoomsPlayer } from '../core/generated';
  import { router } from '../core/router.svelte';
  import { online } from './online.svelte';

  const { children }: { children: Snippet<[session: OnlineSession, me: RoomsPlayer]> } = $props();

  const session = $derived(online.session);
  const me = $derived(session?.status === 'failed' ? null : session?.account);
  const isSignedOut = $derived(session !== undefined && !me);

  $effect(() => {
    if (isSignedOut) router.back();
  });
</script>

{#if session && me}{@render children(session, me)}{/if}
