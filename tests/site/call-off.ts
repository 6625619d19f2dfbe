// Calls a search off at the moment that it is under way, so that no test depends on how long it lasts.

/** What the computer answers in place of a move when it is stopped. */
export const STOPPED = '{"Result":[]}';

/** The top level thinks for seconds here. In an opening that it knows, it would answer at once. */
export const LONG_THINK = {
  variant: 'chess',
  level: 14,
  side: 'white',
  timeControl: { initialSeconds: 3600, incrementSeconds: 0 },
  fen: 'r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R b KQ - 0 19',
} as const;

/** Runs in a search worker, which reads its permit when a search begins. */
export function announceSearches() {
  const { send } = XMLHttpRequest.prototype;
  const channel = new BroadcastChannel('searching');
  XMLHttpRequest.prototype.send = function () {
    send.call(this);
    channel.postMessage(null);
  };
}

/** Runs in a page. It hides `app` during the next search, and keeps that search's answer as `app.answer`. */
export function hideDuringSearch(app: typeof window) {
  const { Worker, document } = app;
  const { postMessage } = Worker.prototype;
  // The page would otherwise end a worker that is slow to stop, as on a busy machine.
  Worker.prototype.terminate = () => undefined;
  Worker.prototype.postMessage = function (message: { permit?: string }) {
    if (message.permit)
      this.addEventListener(
        'message',
        ({ data }) => data.answer && Object.assign(app, { answer: data.answer }),
      );
    postMessage.call(this, message);
  };
  const channel = new BroadcastChannel('searching');
  channel.onmessage = () => {
    channel.close();
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
}
