// What the page and its workers say to each other.
import type { Obstacle } from '../ui/src/core/site';

/** `searcher` names an engine, whose tables are worth keeping for its next search. */
export type SearchOrder =
  | { type: 'search'; id: number; searcher: number; request: string }
  | { type: 'cancel'; id: number }
  | { type: 'release'; searcher: number };

export type SearchNews = { type: 'answer'; id: number; answer: string } | { type: 'searched'; id: number };

export type ToCore =
  | { type: 'open'; module: WebAssembly.Module }
  | { type: 'call'; id: number; command: string; json: string }
  | { type: 'close' }
  | SearchNews;

/** The opening is answered like a call with this id. */
export const OPENING = 0;

export type FromCore =
  | { type: 'reply' | 'refusal'; id: number; json: string }
  | { type: 'event'; json: string }
  | { type: 'obstacle'; obstacle: Obstacle }
  | SearchOrder;

export interface ToSearch {
  module: WebAssembly.Module;
  id: number;
  request: string;
  /** The worker's engine has last served another searcher. */
  isFresh: boolean;
  /** A blob's address, which is revoked to cancel the search. */
  permit: string;
}
