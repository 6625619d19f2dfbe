// A worker that searches, one request at a time.
import start, { Searcher } from '../generated/core';
import type { SearchNews, ToSearch } from '../messages';

/** A look can cost the search several milliseconds, and the page ends a worker that takes 500 to stop. */
const LOOK_EVERY_MS = 150;

const tell = (news: SearchNews): void => postMessage(news);
let searcher: Searcher | undefined;

/** A busy worker hears no message, and shared memory needs special headers. It can still read a blob. */
function isValid(permit: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open('GET', permit, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** Where a permit cannot be read from the start, the search runs on, and the page cancels by ending the worker. */
function watch(permit: string): () => boolean {
  if (!isValid(permit)) return () => false;
  let [lookedAt, isRevoked] = [performance.now(), false];
  return () => {
    if (!isRevoked && performance.now() - lookedAt > LOOK_EVERY_MS)
      [lookedAt, isRevoked] = [performance.now(), !isValid(permit)];
    return isRevoked;
  };
}

onmessage = async ({ data: { module, id, request, isFresh, permit } }: MessageEvent<ToSearch>) => {
  await start({ module_or_path: module });
  if (isFresh || !searcher) {
    searcher?.free();
    searcher = new Searcher();
  }
  const hear = (answer: string): void => tell({ type: 'answer', id, answer });
  searcher.answer(request, { hear, hasGivenUp: watch(permit) });
  tell({ type: 'searched', id });
};

// The page hears of errors, and not of these.
onunhandledrejection = ({ reason }) => reportError(reason);
