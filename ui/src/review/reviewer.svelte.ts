// The whole-game review of one stored game, which runs in the core whether or not it is being watched.
import type { ReviewProgress, ReviewReport, ReviewTurningPoint } from '../core/generated';
import { t } from '../core/i18n';
import { announce, attempt } from '../core/notices.svelte';
import { call } from '../core/transport';

export class Reviewer {
  report = $state.raw<ReviewReport>();
  /** Set while the review runs. */
  percent = $state<number>();
  #loaded?: Promise<void>;

  constructor(readonly id: number) {}

  turningPointAt(ply: number): ReviewTurningPoint | undefined {
    return this.report?.turningPoints.find((point) => point.ply === ply);
  }

  refresh(): Promise<void> {
    return (this.#loaded = attempt(call('review.status', { id: this.id })).then((status) => {
      [this.report, this.percent] = [status?.report ?? undefined, status?.percent ?? undefined];
    }));
  }

  async hear({ id, percent }: ReviewProgress): Promise<void> {
    if (id !== this.id) return;
    if (percent !== null) return void (this.percent = percent);
    await this.refresh();
    if (this.report) announce(t('review.ready'));
  }

  /** Does nothing if the game has a review, or is getting one. */
  async start(): Promise<void> {
    await this.#loaded;
    if (this.report || this.percent !== undefined) return;
    this.percent = 0;
    if ((await attempt(call('review.start', { id: this.id }))) === undefined) this.percent = undefined;
  }

  cancel(): void {
    void attempt(call('review.cancel', { id: this.id }));
  }
}
