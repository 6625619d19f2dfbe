<!-- @component The player's room: the wait for a game, and then the game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { attempt } from '../../core/notices.svelte';
  import { call } from '../../core/transport';
  import { online } from '../online.svelte';
  import Challenge from '../quick/Challenge.svelte';
  import Connecting from '../servers/Connecting.svelte';
  import BoardGame from './BoardGame.svelte';
  import CardGame from './CardGame.svelte';
  import WaitingRoom from './WaitingRoom.svelte';

  let isSettled = $state(false);

  const session = $derived(online.session);
  const hasNoRoom = $derived(isSettled && (!session || (session.status === 'online' && !session.room)));

  // After a restart, the seat that the player never left is taken up again before its grace runs out.
  onMount(async () => {
    await online.refresh();
    const [latest] = online.session ? [] : ((await attempt(call('online.servers', {}))) ?? []);
    if (latest?.seated) await online.connect(latest.address);
    isSettled = true;
  });

  $effect(() => {
    if (hasNoRoom) online.showLobby();
  });
</script>

{#if session?.room && session.terms && session.status !== 'failed'}
  {const room = $derived(session.room)}
  {const terms = $derived(session.terms)}
  {const table = $derived(session.table)}
  {#if table?.type === 'board'}
    {#key table.board.id}<BoardGame {room} {terms} board={table.board} libraryId={session.libraryId} />{/key}
  {:else if table?.type === 'cards'}
    {#key table.cards.id}<CardGame {room} cards={table.cards} libraryId={session.libraryId} />{/key}
  {:else if terms.kind !== 'listed' && room.phase !== 'waiting'}
    <!-- The game is right behind its room. -->
  {:else if terms.kind !== 'listed'}
    <Challenge {room} {terms} />
  {:else}
    <WaitingRoom {room} {terms} contacts={session.contacts} />
  {/if}
{:else if session && session.status !== 'online'}
  <Connecting {session} />
{/if}
