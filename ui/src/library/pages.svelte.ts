// The part of the list that is near the screen. The rest stays in the database.
import type { LibraryEntry, LibraryFilter } from '../core/generated';
import { toast } from '../core/notices.svelte';
import { call, messageOf } from '../core/transport';

const PAGE = 100;
/** Asked for ahead of the screen, so that a steady scroll never shows a gap. */
const ROWS_AHEAD = 30;
const PAGES_KEPT = 8;

/** What the library showed last, so that Back from a game returns to the same place. */
export const place = $state({ filter: {} as LibraryFilter, scrollTop: 0 });

export function showOnly(filter: LibraryFilter): void {
  Object.assign(place, { filter, scrollTop: 0 });
}

export class Pages {
  total = $state<number>();
  error = $state<unknown>();
  #pages = $state.raw<Record<number, LibraryEntry[]>>({});
  #filter: LibraryFilter = {};
  #rows: [first: number, last: number] = [0, 0];
  /** The pages are out of date, but stay on the screen until new ones have come. */
  #stale = true;
  #loading = false;

  row(index: number): LibraryEntry | undefined {
    return this.#pages[Math.floor(index / PAGE)]?.[index % PAGE];
  }

  reload(filter = this.#filter): void {
    [this.#filter, this.#stale] = [filter, true];
    void this.#load();
  }

  show(first: number, last: number): void {
    this.#rows = [first, last];
    void this.#load();
  }

  #wanted(): number[] {
    const [first, last] = this.#rows;
    const [from, to] = [Math.max(0, first - ROWS_AHEAD), last + ROWS_AHEAD].map((row) =>
      Math.floor(row / PAGE),
    ) as [number, number];
    return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  }

  /** One request at a time, so that a fling skips the pages that it flew past. */
  async #load(): Promise<void> {
    if (this.#loading) return;
    this.#loading = true;
    try {
      while (await this.#loadMissing());
      this.error = undefined;
    } catch (error) {
      [this.error, this.#stale] = [error, true];
      if (this.total !== undefined) toast(messageOf(error), { tone: 'error' });
    }
    this.#loading = false;
  }

  async #loadMissing(): Promise<boolean> {
    const [wanted, filter] = [this.#wanted(), this.#filter];
    const isNear = ([page]: [string, unknown]): boolean =>
      Math.abs(Number(page) - (wanted[0] ?? 0)) <= PAGES_KEPT / 2;
    const pages = this.#stale ? {} : Object.fromEntries(Object.entries(this.#pages).filter(isNear));
    const missing = wanted.filter((page) => !pages[page]);
    this.#stale = false;
    for (const page of missing) {
      const found = await call('library.list', { filter, offset: page * PAGE, limit: PAGE });
      if (this.#stale) return true;
      [pages[page], this.total] = [found.games, found.total];
    }
    if (missing.length > 0) this.#pages = pages;
    return missing.length > 0;
  }
}
