<!-- @component A room before its game: who sits where, what is at stake, and who is ready. -->
<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import LogOut from '@lucide/svelte/icons/log-out';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { RoomsPlayer, RoomsRoom, RoomsTerms } from '../../core/generated';
  import { t } from '../../core/i18n';
  import Button from '../../kit/Button.svelte';
  import ConfirmSheet from '../../kit/ConfirmSheet.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import ListRow from '../../kit/ListRow.svelte';
  import Screen from '../../kit/Screen.svelte';
  import Section from '../../kit/Section.svelte';
  import { online } from '../online.svelte';
  import Reconnecting from '../Reconnecting.svelte';
  import { tell } from '../requests';
  import ShareSheet from '../servers/ShareSheet.svelte';
  import { conditions, gameText } from '../words';
  import InviteSheet from './InviteSheet.svelte';
  import SeatRow from './SeatRow.svelte';
  import { isCreator, isFull, ownSeat, swapped } from './seats';
  import SeatSheet from './SeatSheet.svelte';
  import Stakes from './Stakes.svelte';
  import TurnLimit from './TurnLimit.svelte';

  const { room, terms, contacts }: { room: RoomsRoom; terms: RoomsTerms; contacts: RoomsPlayer[] } = $props();

  let sheet = $state<'invite' | 'share' | 'close'>();
  let managedSeat = $state<number>();
  const close = (): void => (sheet = managedSeat = undefined);

  const own = $derived(ownSeat(room));
  const leads = $derived(isCreator(room));
  const full = $derived(isFull(room));
  const allReady = $derived(room.seats.every(({ ready }) => ready));
  const status = $derived.by(() => {
    if (!full) return t('online.room.waitingForPlayers');
    if (!own?.ready) return t('online.room.confirmReady');
    if (!allReady) return t('online.room.waitingForReady');
    return t(leads ? 'online.room.allReady' : 'online.room.waitingForStart');
  });

  const setReady = (ready: boolean): Promise<boolean> => tell({ type: 'ready', ready, lineup: room.lineup });
</script>

<Screen title={gameText(room.settings, terms)}>
  {#snippet tools()}
    <IconButton
      icon={LogOut}
      label={t('online.leave.room')}
      onclick={() => (leads ? (sheet = 'close') : online.leaveRoom())}
    />
  {/snippet}
  <Reconnecting inset />
  <div class="stack">
    <p class="muted">{conditions(room.settings, terms).join(' · ') || t('online.access.open')}</p>
    <div class="card">
      {#each room.seats as seat, index (index)}
        <SeatRow
          {room}
          {seat}
          {index}
          hasColour={!terms.randomColours}
          onclick={leads && (room.settings.game === 'cards' || index !== room.yourSeat)
            ? () => (managedSeat = index)
            : undefined}
        />
      {/each}
    </div>
    {#if leads && full && room.settings.game !== 'cards' && !terms.randomColours}
      <Button
        variant="quiet"
        icon={ArrowUpDown}
        onclick={() => tell({ type: 'order-seats', order: swapped(room, 0, 1) })}
      >
        {t('online.room.swap')}
      </Button>
    {/if}
    {#if !full}
      <div class="card">
        {#if leads}
          <ListRow
            icon={UserPlus}
            title={t('online.invite.title')}
            detail={room.invited.length > 0
              ? t('online.invite.waiting', { names: room.invited.map(({ nickname }) => nickname).join(', ') })
              : undefined}
            onclick={() => (sheet = 'invite')}
          />
        {/if}
        <ListRow
          icon={QrCode}
          title={t('online.share.room')}
          detail="{t('online.code')}: {room.code}"
          onclick={() => (sheet = 'share')}
        />
      </div>
    {/if}
  </div>
  {#if own?.stakes}<Section title={t('online.stakes')}><Stakes stakes={own.stakes} /></Section>{/if}
  <TurnLimit {room} />
  {#snippet footer()}
    <p class="muted status" aria-live="polite">{status}</p>
    {#if full}
      <div class="row">
        <Button variant={own?.ready ? 'secondary' : 'primary'} onclick={() => setReady(!own?.ready)}>
          {t(own?.ready ? 'online.room.notReady' : 'online.room.setReady')}
        </Button>
        {#if leads}
          <Button variant="primary" disabled={!allReady} onclick={() => tell({ type: 'start' })}>
            {t('play.start')}
          </Button>
        {/if}
      </div>
    {/if}
  {/snippet}
</Screen>

{#if sheet === 'invite' && !full}
  <InviteSheet {room} {contacts} onclose={close} />
{:else if sheet === 'share' && !full}
  <ShareSheet room={room.code} onclose={close} />
{:else if sheet === 'close'}
  <ConfirmSheet
    danger
    title={t('online.leave.room')}
    text={t('online.leave.closes')}
    action={t('online.leave')}
    onconfirm={() => online.leaveRoom()}
    onclose={close}
  />
{:else if managedSeat !== undefined}
  <SeatSheet
    {room}
    index={managedSeat}
    hasColour={!terms.randomColours}
    oninvite={() => ([managedSeat, sheet] = [undefined, 'invite'])}
    onclose={close}
  />
{/if}

<style>
  .status {
    text-align: center;
  }
</style>
