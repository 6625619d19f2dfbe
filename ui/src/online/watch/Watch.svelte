<!-- @component Follows a room for as long as it is on the screen. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { onMount } from 'svelte';
  import { t } from '../../core/i18n';
  import { messageOf } from '../../core/transport';
  import EmptyState from '../../kit/EmptyState.svelte';
  import Screen from '../../kit/Screen.svelte';
  import Spinner from '../../kit/Spinner.svelte';
  import { online } from '../online.svelte';
  import { ask } from '../requests';
  import SignedIn from '../SignedIn.svelte';
  import WatchedGame from './WatchedGame.svelte';

  const { id }: { id: string } = $props();

  let isAnswered = $state(false);
  let failure = $state<string>();

  onMount(() => {
    const asked = ask({ type: 'watch', room: Number(id) })
      .then(() => online.refresh())
      .catch((error: unknown) => void (failure = messageOf(error)))
      .then(() => (isAnswered = true));
    // After the request that it undoes. Without a connection there is nothing to undo.
    return () => void asked.then(() => ask({ type: 'unwatch' })).catch(console.warn);
  });
</script>

<SignedIn>
  {#snippet children({ watched })}
    {#if watched}
      {#key watched.about.id}<WatchedGame {...watched} />{/key}
    {:else}
      <Screen title={t('online.watch')}>
        {#if isAnswered}
          <EmptyState icon={Eye} title={t('online.watch.gone')} text={failure} />
        {:else}
          <Spinner label={t('app.loading')} />
        {/if}
      </Screen>
    {/if}
  {/snippet}
</SignedIn>
