// One puzzle in hand: the moves found so far, and what the core last said of them.
import { signal } from '../core/feedback';
import type {
  GameView,
  PuzzleHelp,
  PuzzleMode,
  PuzzleScore,
  PuzzleTask,
  PuzzleVerdict,
} from '../core/generated';
import { call } from '../core/transport';
import { OneAtATime } from '../kit/once.svelte';

/** Between the moves of an answer, a refutation or a solution. */
const PACE_MS = 650;

export class Solver {
  view: GameView;
  verdict = $state.raw<PuzzleVerdict>();
  /** From the first miss or the solution, whichever came first. */
  score = $state.raw<PuzzleScore>();
  isMissed = $state(false);
  /** The position in which the solver is to move. */
  #open: GameView;
  #found: string[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #asking = new OneAtATime();

  constructor(
    readonly task: PuzzleTask,
    readonly mode: PuzzleMode,
  ) {
    this.view = $state.raw(task.view);
    this.#open = $state.raw(task.view);
  }

  get isOver(): boolean {
    return this.verdict?.kind === 'solved' || this.verdict?.kind === 'shown';
  }

  get mayMove(): boolean {
    return this.view === this.#open && !this.isOver;
  }

  async move(uci: string): Promise<void> {
    await this.#ask([...this.#found, uci]);
  }

  async help(help: PuzzleHelp): Promise<void> {
    this.tryAgain();
    await this.#ask(this.#found, help);
  }

  tryAgain(): void {
    this.stop();
    this.view = this.#open;
    if (this.verdict?.kind === 'wrong') this.verdict = undefined;
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  async #ask(moves: string[], help?: PuzzleHelp): Promise<void> {
    const marking = await this.#asking.run(() =>
      call('puzzles.answer', { id: this.task.id, mode: this.mode, moves, help }),
    );
    if (!marking) return;
    const { verdict, views, score } = marking;
    this.verdict = verdict;
    this.score ??= score ?? undefined;
    this.isMissed ||= verdict.kind !== 'right' && verdict.kind !== 'solved';
    if (verdict.kind === 'right') [this.#found, this.#open] = [moves, views.at(-1) ?? this.#open];
    if (verdict.kind === 'wrong') signal('refused');
    if (verdict.kind === 'solved' && !views[0]?.outcome) signal('right');
    this.#play(views);
  }

  #play([view, ...rest]: GameView[]): void {
    if (!view) return;
    this.view = view;
    this.#timer = setTimeout(() => this.#play(rest), PACE_MS);
  }
}
