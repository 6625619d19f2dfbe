// The workers that search for the core. The page starts them, as not every browser lets a worker do so offline.
import type { SearchNews, SearchOrder, ToSearch } from '../messages';

/** A cancelled search that has not stopped by then is ended with its worker. */
const STOP_WITHIN_MS = 500;
/** Stepping through a game starts a search while the last one is stopping, so two take turns. */
const SPARE_WORKERS = 2;

interface Seat {
  worker: Worker;
  /** Whose tables its engine holds. */
  searcher?: number;
  search?: { id: number; permit: string };
}

export class Searches {
  readonly #seats = new Set<Seat>();

  constructor(
    readonly module: WebAssembly.Module,
    readonly tell: (news: SearchNews) => void,
  ) {}

  obey(order: SearchOrder): void {
    if (order.type === 'search') this.#start(order.id, order.searcher, order.request);
    else if (order.type === 'cancel') this.#cancel(order.id);
    else this.#disown(order.searcher);
    this.#trim();
  }

  close(): void {
    for (const seat of this.#seats) this.#end(seat);
  }

  #idle(searcher: number | undefined): Seat[] {
    return [...this.#seats].filter((seat) => !seat.search && seat.searcher === searcher);
  }

  #start(id: number, searcher: number, request: string): void {
    const seat = this.#idle(searcher)[0] ?? this.#idle(undefined)[0] ?? this.#add();
    const isFresh = seat.searcher !== searcher;
    // Its tables in a worker that is still stopping are given up.
    this.#disown(searcher);
    const permit = URL.createObjectURL(new Blob());
    [seat.searcher, seat.search] = [searcher, { id, permit }];
    seat.worker.postMessage({ module: this.module, id, request, isFresh, permit } satisfies ToSearch);
  }

  #add(): Seat {
    const seat = { worker: new Worker(new URL('../workers/search.ts', import.meta.url), { type: 'module' }) };
    seat.worker.onmessage = ({ data }: MessageEvent<SearchNews>) =>
      data.type === 'answer' ? this.tell(data) : this.#finish(seat);
    // The core takes a search that ends without a result for a failed one, and tells the player.
    seat.worker.onerror = (event) => {
      event.preventDefault();
      console.error('A search failed:', event.message);
      this.#end(seat);
    };
    this.#seats.add(seat);
    return seat;
  }

  #cancel(id: number): void {
    const seat = [...this.#seats].find(({ search }) => search?.id === id);
    if (!seat?.search) return;
    // Ending the worker at once would be simpler, but Chromium lets a busy one run on for two seconds.
    URL.revokeObjectURL(seat.search.permit);
    setTimeout(() => seat.search?.id === id && this.#end(seat), STOP_WITHIN_MS);
  }

  #disown(searcher: number): void {
    for (const seat of this.#seats) if (seat.searcher === searcher) seat.searcher = undefined;
  }

  #finish(seat: Seat): void {
    if (!seat.search) return;
    const { id, permit } = seat.search;
    seat.search = undefined;
    URL.revokeObjectURL(permit);
    this.tell({ type: 'searched', id });
    this.#trim();
  }

  /** A worker's memory is freed only with the worker. */
  #trim(): void {
    for (const seat of this.#idle(undefined).slice(SPARE_WORKERS)) this.#end(seat);
  }

  #end(seat: Seat): void {
    seat.worker.terminate();
    this.#seats.delete(seat);
    this.#finish(seat);
  }
}
