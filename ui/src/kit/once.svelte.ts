import { attempt } from '../core/notices.svelte';

/** Runs one piece of work at a time, so that a double tap does it once. A failure is shown as a toast. */
export class OneAtATime {
  busy = $state(false);

  async run<T>(work: () => Promise<T>): Promise<T | undefined> {
    if (this.busy) return undefined;
    this.busy = true;
    const result = await attempt(work());
    this.busy = false;
    return result;
  }
}
