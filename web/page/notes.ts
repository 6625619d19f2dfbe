// What a page tells the one that replaces it in the same tab.

type Note = 'crashed' | 'takes-over';

export function leaveNote(note: Note): void {
  sessionStorage.setItem(`chatur.${note}`, 'yes');
}

/** A note is read once. */
export function takeNote(note: Note): boolean {
  try {
    const isThere = sessionStorage.getItem(`chatur.${note}`) !== null;
    sessionStorage.removeItem(`chatur.${note}`);
    return isThere;
  } catch {
    // A browser that blocks this blocks the files too, and the player is told of that.
    return false;
  }
}
