// One open game on this device: the core's latest view of it, and the commands that change it.
import { signal } from '../core/feedback';
import type { Declaration, Hint, PlayChange, PlaySeen, PlayView, PlayWarning, Side } from '../core/generated';
import { attempt } from '../core/notices.svelte';
import { call, on } from '../core/transport';
import { ViewOrder } from '../core/view-order';
import { OneAtATime } from '../kit/once.svelte';
import { wholeView } from './whole-view';

export class PlaySession {
  view = $state.raw<PlayView>();
  failure = $state.raw<unknown>();
  readonly hinting = new OneAtATime();
  #hint = $state.raw<Hint & { revision: number; revealed: boolean }>();
  /** Holds a move back until the player has answered. */
  #held = $state.raw<{ warning: PlayWarning; answer: (goesAhead: boolean) => void }>();
  readonly #declaring = new OneAtATime();
  readonly #order = new ViewOrder({ admitsEqual: true });
  #steps = Promise.resolve();
  #isRunning = false;

  constructor(readonly id: number) {}

  /** Runs the game's clock and computer until the returned function is called. */
  start(): () => void {
    this.#isRunning = true;
    const subscriptions = [
      on('play.changed', (view) => this.#adopt(view)),
      on('reconnected', () => this.#open()),
    ];
    this.#open();
    return () => {
      this.#isRunning = false;
      for (const stop of subscriptions) stop();
      if (this.view) void attempt(call('play.close', { id: this.id }));
    };
  }

  /** The hint for the position on the board. Until it is `revealed`, only its piece is marked. */
  get hint(): (Hint & { revealed: boolean }) | undefined {
    return this.#hint?.revision === this.view?.revision ? this.#hint : undefined;
  }

  async askHint(): Promise<void> {
    if (this.#hint && this.hint) return void (this.#hint = { ...this.#hint, revealed: true });
    const seen = this.#seen;
    const hint = await this.hinting.run(() => call('play.hint', seen));
    if (hint) this.#hint = { ...hint, revision: seen.revision, revealed: false };
  }

  get warning(): PlayWarning | undefined {
    return this.#held?.warning;
  }

  answerWarning(goesAhead: boolean): void {
    this.#held?.answer(goesAhead);
    this.#held = undefined;
  }

  async move(uci: string): Promise<void> {
    // The coach must not warn against its own hint.
    const isWatched = (this.view?.coached || this.view?.exercise) && this.hint?.played.uci !== uci;
    if (isWatched && !(await this.#passesCheck(uci))) return;
    this.#adopt(await attempt(call('play.move', { ...this.#change, uci })));
  }

  async declare(side: Side, declaration: Declaration): Promise<void> {
    this.#adopt(
      await this.#declaring.run(() => call('play.declare', { ...this.#change, side, declaration })),
    );
  }

  async pause(paused: boolean): Promise<void> {
    this.#adopt(await this.#declaring.run(() => call('play.pause', { ...this.#change, paused })));
  }

  /** Quick taps each count, so a step waits for the one before. */
  step(command: 'play.undo' | 'play.redo'): void {
    this.#steps = this.#steps.then(async () => {
      const isPossible = command === 'play.undo' ? this.view?.canUndo : this.view?.canRedo;
      if (isPossible) this.#adopt(await attempt(call(command, this.#change)));
    });
  }

  async #passesCheck(uci: string): Promise<boolean> {
    const seen = this.#seen;
    // A check that cannot be made must not keep anyone from moving.
    const warning = await call('play.check', { ...seen, uci }).catch(() => null);
    if (!this.#isRunning || seen.revision !== this.view?.revision) return false;
    if (!warning) return true;
    this.#hint = undefined;
    signal('refused');
    return new Promise((answer) => (this.#held = { warning, answer }));
  }

  get #seen(): PlaySeen {
    return { id: this.id, revision: this.view?.revision ?? 0 };
  }

  get #change(): PlayChange {
    return { ...this.#seen, brief: true };
  }

  #open(): void {
    call('play.open', { id: this.id }).then(
      (view) => this.#adopt(view),
      (error: unknown) => (this.failure = error),
    );
  }

  /** Every view comes through here, whether as a reply or as an event. */
  #adopt(view: PlayView | undefined): void {
    if (view?.id !== this.id || !this.#order.admit(view.revision)) return;
    if (view.revision === this.view?.revision) {
      // A change comes twice, as a reply and as an event. Only the clock can be news the second time.
      if (view.clock) this.view = { ...this.view, clock: view.clock };
      return;
    }
    this.answerWarning(false);
    const whole = wholeView(view, this.view);
    if (whole) this.view = whole;
    // A screen that has been left must not set its game going again.
    else if (this.#isRunning) this.#open();
  }
}
