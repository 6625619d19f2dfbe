<!-- @component The lobby's quick games, and in their place the wait for an opponent. -->
<script lang="ts">
  import LinkIcon from '@lucide/svelte/icons/link';
  import type { OnlineSession, RoomsPool } from '../../core/generated';
  import { t } from '../../core/i18n';
  import Button from '../../kit/Button.svelte';
  import Spinner from '../../kit/Spinner.svelte';
  import Heading from '../lobby/Heading.svelte';
  import { online } from '../online.svelte';
  import { ask, cancelSeek } from '../requests';
  import { quickGameText } from '../words';
  import ChallengeSheet from './ChallengeSheet.svelte';
  import QuickGames from './QuickGames.svelte';

  const { session }: { session: OnlineSession } = $props();

  let pools = $state.raw<RoomsPool[]>([]);
  let isChallenging = $state(false);
  const sought = $derived(session.seek?.game ?? online.wanted);
  const trigger = $derived(online.isOnline && !sought && `${online.lobbyVersion}`);

  // The tiles work without their counts, so a failure is not worth a word.
  $effect(() => {
    if (trigger) ask<'pools'>({ type: 'pools' }).then((reply) => (pools = reply.pools), console.warn);
  });

  function cancel(): void {
    [online.wanted, pools] = [undefined, []];
    void cancelSeek();
  }
</script>

<Heading title={t('online.quick')}>
  {#snippet action()}
    <Button variant="quiet" icon={LinkIcon} onclick={() => (isChallenging = true)}>
      {t('online.challenge.link')}
    </Button>
  {/snippet}
  {#if sought}
    <div class="card seek">
      <Spinner label={t('online.seeking')} />
      <div aria-live="polite">
        <strong>{t('online.seeking')}</strong>
        <p>{quickGameText(sought)}</p>
        <p class="muted">{t('online.seeking.waiting', { number: session.seek?.waiting ?? 1 })}</p>
      </div>
      <Button onclick={cancel}>{t('app.cancel')}</Button>
      <p class="muted note">{t('online.seeking.text')}</p>
    </div>
  {:else}
    <QuickGames {pools} onchoose={(game) => online.seek(game)} />
  {/if}
</Heading>

{#if isChallenging}<ChallengeSheet onclose={() => (isChallenging = false)} />{/if}

<style>
  /* As high as the tiles, so that nothing below moves. */
  .seek {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    min-height: calc(var(--touch) + var(--space-2) + 4.5rem);
    padding: var(--space-2) var(--space-3);
    font-size: var(--text-s);
  }
  .seek > div {
    flex: 1 1 9rem;
  }
  .note {
    flex-basis: 100%;
    font-size: var(--text-xs);
  }
</style>
