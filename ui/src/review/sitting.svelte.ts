// How far the player has got with a run of puzzles. It outlasts a visit to the analysis board.
import type { GameView, LegalMove, ReviewMarking, ReviewQueueItem, Side } from '../core/generated';
import { call } from '../core/transport';

/** What the player has done with one puzzle. */
export class Attempt {
  /** The position, once the player has stopped their count in it. */
  uncounted = $state.raw<GameView>();
  last = $state.raw<{ move?: LegalMove; marking: ReviewMarking }>();
  missed = false;
}

let latest: Sitting | undefined;

export class Sitting {
  /** Put in the screen's address, so that only Back finds the sitting again. */
  readonly key = String(Math.random()).slice(2);
  done = $state(0);
  atFirstTry = $state(0);
  attempt = $state.raw(new Attempt());

  ids: ReviewQueueItem[];

  private constructor(ids: ReviewQueueItem[]) {
    this.ids = $state.raw(ids);
  }

  static async open(from: { game: number; side: Side } | null, key?: string): Promise<Sitting> {
    if (!latest || latest.key !== key)
      latest = new Sitting(await (from ? call('review.puzzles', { from }) : call('review.queue', {})));
    return latest;
  }

  passOver(): void {
    this.ids = this.ids.filter((_, index) => index !== this.done);
  }

  next(wasMissed = this.attempt.missed): void {
    if (!wasMissed) this.atFirstTry += 1;
    this.done += 1;
    this.attempt = new Attempt();
  }
}
