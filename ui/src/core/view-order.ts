/**
 * Replies and events travel separately, so an older view can come after a newer one.
 * This tells which to keep, by a number of the core's that never falls.
 */
export class ViewOrder {
  #newest = 0;
  readonly #admitsEqual: boolean;

  /** `admitsEqual` is for views that can change while their number stays the same. */
  constructor({ admitsEqual = false } = {}) {
    this.#admitsEqual = admitsEqual;
  }

  /** Says whether the view with this number is to be kept. If so, later ones are measured against it. */
  admit(number: number): boolean {
    const isKept = this.#admitsEqual ? number >= this.#newest : number > this.#newest;
    if (isKept) this.#newest = number;
    return isKept;
  }

  /** For when the core may have started again, and its numbers with it. */
  reset(): void {
    this.#newest = 0;
  }
}
