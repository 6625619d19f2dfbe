// The connection as the core last showed it. It outlives the screens, so its news reaches a player anywhere.
import { signal } from '../core/feedback';
import type {
  GameKind,
  OnlineDeed,
  OnlineDestination,
  OnlineNews,
  OnlineSession,
  OnlineView,
  RoomsLobbyFilter,
  RoomsQuickGame,
  RoomsRequest,
} from '../core/generated';
import { t } from '../core/i18n';
import { serverSentence } from '../core/refusals';
import { attempt, toast } from '../core/notices.svelte';
import { router } from '../core/router.svelte';
import { call, CoreError, on } from '../core/transport';
import { ViewOrder } from '../core/view-order';
import { remarkOnExit, remarkOnPeople, showPhrase } from './remarks';
import { ask, tell } from './requests';

export type Tab = 'rooms' | 'friends' | 'players' | 'ranking';
export const NO_FILTER: RoomsLobbyFilter = { game: null, access: null, time: null, minRating: null };

/** A fresh socket takes less than this, as after each return from the background. */
const UNNOTICED_MS = 800;
const LOBBY = '/online';
const ROOM = '/online/room';
const isShowing = (path: string): boolean => location.hash === `#${path}`;

class Online {
  /** Undefined until the core has answered, and null while the player has asked for no connection. */
  session = $state.raw<OnlineSession | null>();
  /** The connection has been down for long enough to say so. */
  isInterrupted = $state(false);
  /** Goes up when the lobby has changed. */
  lobbyVersion = $state(0);
  /** Waiting to be shown, which happens only once. Empty while it is on its way. */
  recoveryCode = $state<string>();
  /** The code of an account that was made on the way to a quick game. It waits to be asked for. */
  unseenCode = $state<string>();
  /** Sought as soon as there is an account. */
  wanted = $state.raw<RoomsQuickGame>();
  tab = $state<Tab>('rooms');
  filter = $state.raw(NO_FILTER);

  readonly #order = new ViewOrder();
  /** The room that a link leads to, entered as soon as there is an account. */
  #linkedRoom: string | null = null;
  #interruption: ReturnType<typeof setTimeout> | undefined;
  #onSent: (() => void)[] = [];

  constructor() {
    on('online.changed', (view) => this.#adopt(view));
    on('online.news', (news) => this.#hear(news));
    on('reconnected', () => {
      this.#order.reset();
      void this.#run(call('online.view', {}));
    });
    addEventListener('online', () => this.reconnect());
    void this.#run(call('online.view', {}));
  }

  get isOnline(): boolean {
    return this.session?.status === 'online';
  }

  /** A server of the first release has no quick games, challenges, room options, watching or phrases. */
  get isModern(): boolean {
    return (this.session?.serverRevision ?? 0) > 0;
  }

  /** Another's server cannot be reached, so a room there can only be walked away from. */
  get isCutOff(): boolean {
    return this.isInterrupted && this.session?.address !== null;
  }

  /** With no address, this device hosts. */
  async connect(address: string | null): Promise<void> {
    await this.#run(address === null ? call('online.host', {}) : call('online.connect', { address }));
  }

  async follow({ address, room, current }: OnlineDestination): Promise<void> {
    if (!current || this.session?.status === 'failed') await this.connect(address);
    this.#linkedRoom = room;
    this.#enterLinkedRoom();
  }

  /** Connects first if there is an address, and goes through signing up if need be. */
  async seek(game: RoomsQuickGame, address?: string): Promise<void> {
    if (this.wanted) return;
    this.wanted = game;
    if (address) await this.connect(address);
    if (!this.session) this.wanted = undefined;
    this.#seekWanted();
  }

  #seekWanted(): void {
    // A wish that could not be sent must not start a game much later, unasked.
    if (this.session?.status === 'failed' || !location.hash.startsWith(`#${LOBBY}`)) this.wanted = undefined;
    const game = this.wanted;
    if (!game || !this.isOnline || (this.isModern && !this.session?.account)) return;
    this.wanted = undefined;
    if (!this.isModern) toast(t('online.quick.none'));
    else if (this.session?.room && this.session.room.phase !== 'finished') this.showRoom();
    else void tell({ type: 'quick-game', ...game });
  }

  /** A seat is given up only if no game is being played in it. */
  async disconnect(): Promise<void> {
    if (this.isOnline && this.session?.room?.phase !== 'playing') await this.leaveRoom();
    [this.tab, this.#linkedRoom] = ['rooms', null];
    this.wanted = this.unseenCode = undefined;
    await this.#run(call('online.disconnect', {}));
  }

  reconnect(): void {
    if (this.session) void attempt(call('online.reconnect', {}));
  }

  /** Sends a request that takes a seat, and goes there. */
  async takeSeat(request: RoomsRequest): Promise<void> {
    await ask(request);
    // The answer may overtake the event that brings the room.
    await this.refresh();
    this.showRoom();
  }

  async leaveRoom(): Promise<void> {
    const room = this.session?.room;
    if (this.isCutOff) await this.#run(call('online.disconnect', { forgetSeat: true }));
    else if (room) await tell({ type: 'leave', room: room.id });
  }

  /** As `takeSeat`, with any refusal shown as a toast. */
  enter(request: RoomsRequest): void {
    void attempt(this.takeSeat(request));
  }

  /** Sends a request that is answered with a recovery code. A linked room waits until that has been seen. */
  async getRecoveryCode(request: RoomsRequest): Promise<void> {
    // A game may begin at any moment, and would take a sheet with it.
    const isInAHurry = this.wanted !== undefined;
    this.recoveryCode = '';
    try {
      const { code } = await ask<'recovery-code'>(request);
      [this.recoveryCode, this.unseenCode] = isInAHurry ? [undefined, code] : [code, undefined];
    } catch (error) {
      this.recoveryCode = undefined;
      throw error;
    }
  }

  dismissRecoveryCode(): void {
    this.recoveryCode = undefined;
    this.#enterLinkedRoom();
  }

  async refresh(): Promise<void> {
    await this.#run(call('online.view', {}));
  }

  #enterLinkedRoom(): void {
    const code = this.#linkedRoom;
    if (!code || !this.isOnline || !this.session?.account || this.recoveryCode !== undefined) return;
    this.#linkedRoom = null;
    if (this.session.room?.code === code.toUpperCase()) this.showRoom();
    else this.enter({ type: 'join-by-code', code });
  }

  showRoom(): void {
    router.reach(ROOM);
  }

  showLobby(): void {
    router.leave(ROOM, LOBBY);
  }

  /** Settles once the server has taken or refused the action, however many connections that needs. */
  async act(game: number, seq: number, deed: OnlineDeed): Promise<void> {
    const sent = call('online.act', { game, seq, deed }).catch((error: unknown) => {
      // The second half of a double tap needs no remark.
      if (error instanceof CoreError && error.code === 'stale') return call('online.view', {});
      throw error;
    });
    await this.#run(sent);
    if (this.session?.sending) await new Promise<void>((resolve) => this.#onSent.push(resolve));
  }

  async #run(command: Promise<OnlineView>): Promise<void> {
    const view = await attempt(command);
    if (view) this.#adopt(view);
  }

  #adopt({ revision, session }: OnlineView): void {
    if (!this.#order.admit(revision)) return;
    const before = this.session;
    this.session = session;
    if (!session?.sending) for (const resolve of this.#onSent.splice(0)) resolve();
    if (session?.status !== before?.status) this.#timeInterruption();
    if (before && session) this.#remark(before, session);
    this.#enterLinkedRoom();
    this.#seekWanted();
  }

  #timeInterruption(): void {
    clearTimeout(this.#interruption);
    this.isInterrupted = false;
    if (this.session?.status !== 'reconnecting') return;
    this.#interruption = setTimeout(() => (this.isInterrupted = true), UNNOTICED_MS);
  }

  #remark(before: OnlineSession, now: OnlineSession): void {
    remarkOnExit(before, now);
    // What signing in brings is on the lobby's screen already.
    if (before.status === 'connecting' || !before.account) return;
    const room = now.room;
    if (
      room?.phase === 'playing' &&
      before.room?.game !== room.game &&
      (before.room || now.terms?.kind === 'quick')
    ) {
      signal('check');
      this.showRoom();
    }
    remarkOnPeople(before, now, {
      showsInvitations: isShowing(LOBBY) && this.tab === 'rooms',
      join: (room) => this.enter({ type: 'join', room }),
    });
  }

  #hear(news: OnlineNews): void {
    if (news.type === 'lobby-changed') this.lobbyVersion++;
    else if (news.type === 'refused') toast(serverSentence(news.refusal), { tone: 'error' });
    else if (news.type === 'said') {
      if (this.session?.room) showPhrase(this.session.room, news.seat, news.phrase);
    } else {
      const run = (): void => router.go(libraryPath(news.kind, news.id));
      toast(t('online.savedAway'), { action: { label: t('online.open'), run } });
    }
  }
}

export function libraryPath(kind: GameKind, id: number): string {
  return kind === 'cards' ? `/cards/${id}` : `/review/${id}`;
}

export const online = new Online();
