// One round on the screen. The core keeps the time; this tells it when the position appears and goes.
import { pieceName, squareName } from '../board/names';
import { piecesFromFen } from '../board/placement';
import type { PieceKind, Square } from '../board/types';
import { signal } from '../core/feedback';
import type { MemoryRoundView, Side } from '../core/generated';
import { t } from '../core/i18n';
import { announce, attempt } from '../core/notices.svelte';
import { router } from '../core/router.svelte';
import { call } from '../core/transport';

export class Session {
  view: MemoryRoundView;
  /** When `view` came, on the page's clock. Its times run on from there. */
  viewedAt = $state(performance.now());
  /** The board empties at once when the viewing ends, ahead of the core's reply. */
  #covered = $state(false);
  #painted = $state(false);
  #open = true;
  #submitted = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Quick taps reach the core one by one, in their order. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(view: MemoryRoundView) {
    this.view = $state.raw(view);
  }

  readonly pieces = $derived.by(() =>
    this.#covered && this.view.stage !== 'rebuild' ? [] : piecesFromFen(this.view.board),
  );

  /** In a second try, the pieces that stay on the board. */
  readonly given = $derived.by(() => piecesFromFen(this.view.given ?? ''));

  /** The position in words, for as long as it is on show. Nothing of it is left in the page afterwards. */
  readonly spoken = $derived.by(() => {
    if (!this.#painted || this.view.stage === 'rebuild') return '';
    return this.pieces
      .map(
        (piece) => `${squareName(piece.square, this.view.variant)}, ${pieceName(piece, this.view.variant)}`,
      )
      .join('; ');
  });

  /** Call once the board is in the page. Returns what to call when the screen is left. */
  open(): () => void {
    // The first frame draws the position, so the second finds it painted.
    let frame = requestAnimationFrame(() => (frame = requestAnimationFrame(() => void this.#beginViewing())));
    return () => {
      cancelAnimationFrame(frame);
      this.#open = false;
      this.endViewing();
    };
  }

  endViewing(): void {
    if (!this.#painted || this.view.stage === 'rebuild') return;
    clearTimeout(this.#timer);
    this.#covered = true;
    void this.#change(() => call('memory.hide', { uid: this.view.uid })).then((done) => {
      if (done && this.#open) announce(t('memory.rebuild.announce'));
    });
  }

  /** The page's clock may have stood still in the background, so the core's is read again. */
  followVisibility(): void {
    if (document.hidden) this.endViewing();
    else if (this.#painted) void this.#change(() => call('memory.hide', { uid: this.view.uid }));
  }

  /** Places the chosen piece on an empty square, or takes off the one that is there. */
  tap(square: Square, chosen: PieceKind): void {
    if (this.view.stage !== 'rebuild' || this.given.some((piece) => piece.square === square)) return;
    void this.#change(async () => {
      const there = this.pieces.find((piece) => piece.square === square);
      const piece = { side: chosen.colour as Side, role: chosen.role, promoted: chosen.promoted ?? false };
      const view = await call('memory.place', { uid: this.view.uid, square, piece: there ? null : piece });
      const name = pieceName(there ?? chosen, view.variant);
      signal(there ? 'capture' : 'move');
      announce(
        t(there ? 'memory.removed' : 'memory.placed', {
          piece: name,
          square: squareName(square, view.variant),
        }),
      );
      return view;
    });
  }

  submit(): void {
    void this.#enqueue(async () => {
      const id = await call('memory.submit', { uid: this.view.uid });
      this.#submitted = true;
      if (this.#open) router.go(`/memory/result/${id}?fresh=1`, { replace: true });
    });
  }

  async #beginViewing(): Promise<void> {
    this.#painted = true;
    if (this.view.stage === 'rebuild') return;
    const shown = this.#change(() => call('memory.shown', { uid: this.view.uid }));
    if (document.hidden) this.endViewing();
    // Without a clock the position must not stay on show.
    if (!(await shown) && this.#open) router.back();
    else if (!this.#covered) this.#timer = setTimeout(() => this.endViewing(), this.view.viewLeftMs);
  }

  async #change(command: () => Promise<MemoryRoundView>): Promise<boolean> {
    const done = await this.#enqueue(async () => {
      this.view = await command();
      this.viewedAt = performance.now();
      return true;
    });
    return done ?? false;
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T | undefined> {
    const done = this.#queue.then(() => (this.#submitted ? undefined : attempt(work())));
    this.#queue = done;
    return done;
  }
}
