// Screens and sheets are entries in the web view's history, so the system's Back undoes the latest one.
import { attempt } from './notices.svelte';
import { findRoute, type ScreenComponent } from './routes';
import { call } from './transport';

interface Screen {
  component: ScreenComponent;
  props: Record<string, string>;
}

const HOME = '/';

const address = (): string => location.hash.slice(1) || HOME;
const depth = (): number => (history.state as { depth?: number } | null)?.depth ?? 0;

class Router {
  screen = $state.raw<Screen>();
  /** How to close each open sheet, the topmost last. */
  #layers: (() => void)[] = [];
  /** Going back takes effect later, so changes to the history wait their turn. */
  #queue = Promise.resolve();
  #onOwnPop: (() => void) | undefined;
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

  /** Opens a screen. With `replace`, Back skips the present one. */
  go(to: string, { replace = false } = {}): void {
    this.#afterClosingLayers(() => {
      if (replace) history.replaceState({ depth: depth() }, '', `#${to}`);
      else history.pushState({ depth: depth() + 1 }, '', `#${to}`);
      void this.#show();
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
    this.#afterClosingLayers(() => (depth() > 0 ? history.back() : this.go(HOME, { replace: true })));
  }

  /** Has Back call `close`. Returns what to call when the layer closes in any other way. */
  openLayer(close: () => void): () => void {
    this.#layers.push(close);
    this.#enqueue(() => history.pushState({ depth: depth() }, ''));
    return () => this.#dropLayer(close);
  }

  #enqueue(change: () => void | Promise<void>): void {
    this.#queue = this.#queue.then(change);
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

  #afterClosingLayers(change: () => void): void {
    for (const close of this.#layers) {
      this.#dropLayer(close);
      close();
    }
    this.#enqueue(change);
  }

  #onPop(): void {
    const close = this.#onOwnPop ?? this.#layers.pop();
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
