// The clocks, timers, searches, sockets and puzzles that `src/host.rs` asks for.
import { download } from '../download';
import type { Feed } from '../generated/core';
import type { FromCore, SearchNews } from '../messages';

/** Whatever pushes texts to a feed. The feed is freed once, by whichever end is done first. */
class Source {
  #feed: Feed | undefined;

  constructor(
    feed: Feed,
    readonly cancel: () => void,
  ) {
    this.#feed = feed;
  }

  push(text: string): void {
    this.#feed?.push(text);
  }

  end(): void {
    this.#feed?.free();
    this.#feed = undefined;
  }

  /** The core has lost interest. */
  close(): void {
    if (this.#feed) this.cancel();
    this.end();
  }
}

interface Searcher {
  search(request: string, feed: Feed): Source;
  release(): void;
}

const PUZZLES = {
  chess: new URL('../../core/app/src/puzzles/chess.tsv', import.meta.url),
  makruk: new URL('../../core/app/src/puzzles/makruk.tsv', import.meta.url),
};
/** A longer wait would overflow, and end at once. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;
/** The two clocks differ by less than this unless the device has slept. */
const LEAST_SLEEP_MS = 500;

export class Browser {
  readonly needsTls = location.protocol === 'https:';
  readonly #searches = new Map<number, Source>();
  #lastId = 0;
  #sleptMs = 0;
  #clockGapMs = Date.now() - performance.now();

  constructor(readonly tell: (message: FromCore) => void) {}

  emit(json: string): void {
    this.tell({ type: 'event', json });
  }

  uptimeMs(): number {
    return performance.now();
  }

  /** No steady clock counts sleep, so it is whatever the time of day gains. Setting that back gains nothing. */
  sleptMs(): number {
    const gapMs = Date.now() - performance.now();
    if (gapMs - this.#clockGapMs > LEAST_SLEEP_MS) this.#sleptMs += gapMs - this.#clockGapMs;
    this.#clockGapMs = gapMs;
    return this.#sleptMs;
  }

  /** Even one that is due waits for the worker's next task, so that commands get their turn. */
  setTimer(atMs: number, feed: Feed): Source {
    let timeout: ReturnType<typeof setTimeout>;
    const timer = new Source(feed, () => clearTimeout(timeout));
    const wait = (): void => {
      const leftMs = Math.min(Math.ceil(atMs - performance.now()), LONGEST_TIMEOUT_MS);
      timeout = setTimeout(() => (performance.now() < atMs ? wait() : timer.end()), leftMs);
    };
    wait();
    return timer;
  }

  newSearcher(): Searcher {
    const searcher = ++this.#lastId;
    return {
      search: (request, feed) => {
        const id = ++this.#lastId;
        const search = new Source(feed, () => {
          this.#searches.delete(id);
          this.tell({ type: 'cancel', id });
        });
        this.#searches.set(id, search);
        this.tell({ type: 'search', id, searcher, request });
        return search;
      },
      release: () => this.tell({ type: 'release', searcher }),
    };
  }

  hear(news: SearchNews): void {
    const search = this.#searches.get(news.id);
    if (news.type === 'answer') return search?.push(news.answer);
    this.#searches.delete(news.id);
    search?.end();
  }

  /** It ends with no text if the file cannot be had. */
  fetchPuzzles(variant: keyof typeof PUZZLES, feed: Feed): Source {
    const text = new Source(feed, () => undefined);
    void download(PUZZLES[variant]).then((bytes) => {
      if (bytes) text.push(new TextDecoder().decode(bytes));
      text.end();
    });
    return text;
  }

  /** Its first text is empty, and says that it has opened. */
  openSocket(url: string, feed: Feed): Source & { send(text: string): void } {
    let socket: WebSocket | undefined;
    const frames = new Source(feed, () => socket?.close());
    try {
      socket = new WebSocket(url);
      socket.onopen = () => frames.push('');
      socket.onmessage = ({ data }) => typeof data === 'string' && frames.push(data);
      socket.onclose = socket.onerror = () => frames.end();
    } catch {
      // The browser forbids this address.
      frames.end();
    }
    return Object.assign(frames, { send: (text: string) => socket?.send(text) });
  }
}
