// Screens and sheets are entries in the web view's history, so the system's Back undoes the latest one.
import { attempt } from './notices.svelte';
import { findRoute, type ScreenComponent } from './routes';
import { call } from './transport';

interface Screen {
  component: ScreenComponent;
  props: Record<string, string>;
}

/** What a history entry holds. */
interface Entry {
  depth: number;
  /** The address of the screen beneath. */
  below?: string;
}

const HOME = '/';
/** A browser forgets its oldest entries, and says nothing when asked to go back to one. */
const LONGEST_STEP_BACK_MS = 3000;

const address = (): string => location.hash.slice(1) || HOME;
const entry = (): Entry => (history.state as Entry | null) ?? { depth: 0 };

class Router {
  screen = $state.raw<Screen>();
  /** How to close each open sheet, the topmost last. */
  #layers: (() => void)[] = [];
  /** Going back takes effect later, so changes to the history wait their turn. */
  #queue = Promise.resolve();
  #onOwnPop: (() => void) | undefined;
  #onSteppedBack: (() => void) | undefined;
  #shown = HOME;
  #resume: string | null = null;

  start(resume: string | null): void {
    this.#resume = resume;
    addEventListener('popstate', () => this.#onPop());
    document.addEventListener('click', (event) => this.#followLink(event));
    const isFreshStart = !location.hash;
    if (isFreshStart) history.replaceState({ depth: 0 }, '', `#${HOME}`);
    if (isFreshStart && resume) this.go(resume);
    else void this.#show();
  }

  /** Opens a screen. With `replace`, or if it is the present one again, Back skips the present one. */
  go(to: string, { replace = false } = {}): void {
    this.#afterClosingLayers(() => this.#open(to, replace));
  }

  /** Opens a screen, unless the player is on it once the changes under way have been made. */
  reach(to: string): void {
    this.#enqueue(() => {
      if (address() !== to) this.go(to);
    });
  }

  /** Gives up a screen for another, by going back if that one lies beneath, so that Back does not find it twice. */
  leave(from: string, to: string): void {
    this.#afterClosingLayers(async () => {
      if (address() !== from) return;
      if (entry().below === to) await this.#stepBack();
      else this.#open(to, true);
    });
  }

  /** Changes the present screen's address without showing it afresh, so that Back returns to it as it was left. */
  amend(to: string): void {
    const path = (full: string): string | undefined => full.split('?')[0];
    this.#enqueue(() => {
      if (path(address()) === path(to)) history.replaceState(history.state, '', `#${(this.#shown = to)}`);
    });
  }

  /** Goes up one screen, or home if the app was opened on this one. */
  back(): void {
    this.#afterClosingLayers(() => (entry().depth > 0 ? this.#stepBack() : this.#open(HOME, true)));
  }

  /** Has Back call `close`. Returns what to call when the layer closes in any other way. */
  openLayer(close: () => void): () => void {
    this.#layers.push(close);
    this.#enqueue(() => history.pushState(entry(), ''));
    return () => this.#dropLayer(close);
  }

  #enqueue(change: () => void | Promise<void>): void {
    this.#queue = this.#queue.then(change);
  }

  #open(to: string, replace: boolean): void {
    if (replace || to === address()) history.replaceState(entry(), '', `#${to}`);
    else history.pushState({ depth: entry().depth + 1, below: address() }, '', `#${to}`);
    void this.#show();
  }

  async #stepBack(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.#onSteppedBack = resolve;
      setTimeout(resolve, LONGEST_STEP_BACK_MS);
      history.back();
    });
    this.#onSteppedBack = undefined;
  }

  #dropLayer(close: () => void): void {
    if (!this.#layers.includes(close)) return;
    this.#layers = this.#layers.filter((layer) => layer !== close);
    this.#enqueue(
      () =>
        new Promise((resolve) => {
          this.#onOwnPop = resolve;
          history.back();
        }),
    );
  }

  #afterClosingLayers(change: () => void | Promise<void>): void {
    for (const close of this.#layers) {
      this.#dropLayer(close);
      close();
    }
    this.#enqueue(change);
  }

  #onPop(): void {
    this.#onSteppedBack?.();
    // A sheet that opened during a step back has no entry yet, so this is not its Back.
    const close = this.#onSteppedBack ? undefined : (this.#onOwnPop ?? this.#layers.pop());
    this.#onOwnPop = undefined;
    if (!close) return void this.#show();
    // The screen may have amended its address while a layer's entry lay on top of its own.
    history.replaceState(history.state, '', `#${this.#shown}`);
    close();
  }

  #followLink(event: MouseEvent): void {
    const link = (event.target as Element).closest('a[href^="#/"]')?.getAttribute('href');
    if (!link || event.defaultPrevented) return;
    event.preventDefault();
    this.go(link.slice(1));
  }

  async #show(): Promise<void> {
    const wanted = (this.#shown = address());
    const match = findRoute(wanted);
    if (!match) return this.go(HOME, { replace: true });
    const resume = match.route.resumable ? wanted : null;
    if (resume !== this.#resume) void attempt(call('app.setResume', { path: (this.#resume = resume) }));
    const loaded = await attempt(match.route.load());
    if (loaded && wanted === address()) this.screen = { component: loaded.default, props: match.props };
  }
}

export const router = new Router();
