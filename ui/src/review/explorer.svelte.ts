// Where the player is in a game's tree, and what the core says of that position.
import { signal } from '../core/feedback';
import type {
  GameView,
  ReviewBranches,
  ReviewGame,
  ReviewLines,
  ReviewMove,
  ReviewPath,
  Side,
} from '../core/generated';
import { t } from '../core/i18n';
import { announce, attempt } from '../core/notices.svelte';
import { call, CoreError, messageOf } from '../core/transport';
import { spokenEntry } from '../game/words';
import { actionsTo, lineFrom, link, pathTo, type TreeNode } from './tree';

/** Requests to the one engine go in turn, also from one screen to the next, so that the last one wins. */
let queue: Promise<unknown> = Promise.resolve();
let searches = 0;

function inTurn(work: () => Promise<unknown>): void {
  queue = queue.then(() => attempt(work()));
}

/** Between the moves of a line that plays by itself. */
const PACE_MS = 700;

/** Going to the editor and back returns to the same move, with the same tries. */
let lastVisit: { game: string; nodes: TreeNode[]; current: TreeNode } | undefined;

/** The moves of a line from `from`, each after what its side must say first. */
function actionsOf(line: ReviewMove[], from: TreeNode): string[] {
  const sides = from.fen.split(' ')[1] === 'w' ? ['white', 'black'] : ['black', 'white'];
  return line.flatMap(({ uci, declaration }, ply) =>
    declaration ? [`${sides[ply % 2]}:${declaration}`, uci] : [uci],
  );
}

export class Explorer {
  /** The start is the first. The array is replaced whenever the tree changes. */
  nodes: TreeNode[];
  current: TreeNode;
  /** The game itself, from its start. */
  readonly mainLine: TreeNode[];
  /** The line that was last played out, and the timer of its next move. */
  #performance = $state.raw<TreeNode[]>([]);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #seen = $state.raw<{ node: TreeNode; view: GameView }>();
  #search = $state.raw<{ node: TreeNode; key: string; found?: ReviewLines; refusal?: string }>();

  constructor(readonly game: ReviewGame) {
    const visit = lastVisit?.game === this.#identity() ? lastVisit : undefined;
    const nodes = visit?.nodes ?? link(game.nodes);
    this.nodes = $state.raw(nodes);
    this.mainLine = lineFrom(this.root).filter((node) => !node.tried);
    // In a game that goes on, it is the present position that the player wants to look into.
    const first = game.summary?.result === null ? this.mainLine.at(-1) : undefined;
    this.current = $state.raw(visit?.current ?? first ?? this.root);
  }

  get root(): TreeNode {
    return this.nodes[0] as TreeNode;
  }

  get next(): TreeNode | undefined {
    // Looked up in `nodes`, so that it follows changes to the tree.
    return this.nodes[this.current.id]?.replies[0];
  }

  /** Missing for the moment that the core takes to answer. */
  get view(): GameView | undefined {
    return this.#seen?.node === this.current ? this.#seen.view : undefined;
  }

  get lines(): ReviewLines | undefined {
    return this.#search?.node === this.current ? this.#search.found : undefined;
  }

  /** Why the engine will not look at this position. */
  get refusal(): string | undefined {
    return this.#search?.node === this.current ? this.#search.refusal : undefined;
  }

  /** How many moves into the game the position is, or -1 in a variation. */
  get ply(): number {
    return this.mainLine.indexOf(this.current);
  }

  get isInPerformance(): boolean {
    return this.#performance.includes(this.current);
  }

  /** Ends any line that is playing by itself. */
  go(node: TreeNode | undefined): void {
    clearTimeout(this.#timer);
    if (node && !this.#performance.includes(node)) this.#performance = [];
    if (!node || node === this.current) return;
    if (node.parent === this.current) signal(node.played?.san.includes('x') ? 'capture' : 'move');
    announce(
      node.parent ? spokenEntry({ ...node, declaration: null }, this.game.variant) : t('review.start'),
    );
    this.current = node;
  }

  /** Adds a line from `from`, as far as the tree lacks it, and goes to its first move. */
  async try(actions: string[], from = this.current): Promise<void> {
    const [at, line] = [this.current, await this.#add(actions, from)];
    if (this.current === at) this.go(line[0]);
  }

  async #add(actions: string[], from: TreeNode): Promise<TreeNode[]> {
    const made = await attempt(call('review.play', { path: this.#path(from), actions }));
    const nodes = [...this.nodes];
    let parent = from;
    const line = (made ?? []).map((fresh) => {
      const known = parent.replies.find((reply) => reply.actions[0] === fresh.actions[0]);
      const node = known ?? { ...fresh, id: nodes.length, parent, replies: [], tried: true };
      if (!known) [nodes, parent.replies].forEach((list) => list.push(node));
      return (parent = node);
    });
    this.nodes = nodes;
    return line;
  }

  /** Adds a line that the engine advises, with its declarations. */
  follow(line: ReviewMove[], from = this.current): Promise<void> {
    return this.try(actionsOf(line, from), from);
  }

  /** Adds a line, and plays its first `plies` by itself. */
  async perform(line: ReviewMove[], from: TreeNode, plies: number): Promise<void> {
    const [at, nodes] = [this.current, await this.#add(actionsOf(line.slice(0, plies), from), from)];
    if (this.current !== at) return;
    this.#performance = [from, ...nodes];
    const step = ([node, ...rest]: TreeNode[]): void => {
      this.go(node);
      if (rest.length > 0) this.#timer = setTimeout(() => step(rest), PACE_MS);
    };
    step(at === from ? nodes : this.#performance);
  }

  /** Takes some moves away, with all that follows them. */
  prune(isUnwanted: (node: TreeNode) => boolean): void {
    const kept = [this.root];
    for (const node of kept) {
      node.replies = node.replies.filter((reply) => !isUnwanted(reply));
      kept.push(...node.replies);
    }
    this.go(
      pathTo(this.current)
        .filter((node) => kept.includes(node))
        .pop(),
    );
    kept.forEach((node, id) => (node.id = id));
    this.nodes = kept;
  }

  /** `side` is the player's in the games that are counted. */
  explore(side: Side): Promise<ReviewBranches> {
    return call('review.explore', { path: this.#path(this.current), side });
  }

  /** Asks for the present position's legal moves, and sets the engine on it or stops it. */
  look(withEngine: boolean): void {
    const [node, key] = [this.current, String(++searches)];
    if (withEngine) this.#search = { node, key };
    inTurn(async () => {
      if (key !== String(searches)) return;
      const path = this.#path(node);
      const view = await call('review.look', { path, key: withEngine ? key : null }).catch(
        (error: unknown) => {
          if (!(error instanceof CoreError && error.code === 'online-game')) throw error;
          // The board works without the engine.
          this.#search = { node, key, refusal: messageOf(error) };
          return call('review.look', { path, key: null });
        },
      );
      this.#seen = { node, view };
    });
  }

  hear(found: ReviewLines): void {
    if (found.key === this.#search?.key) this.#search = { ...this.#search, found };
  }

  close(): void {
    clearTimeout(this.#timer);
    lastVisit = { game: this.#identity(), nodes: this.nodes, current: this.current };
    inTurn(() => call('review.stopLooking', {}));
  }

  #identity(): string {
    const { summary, variant, start } = this.game;
    return [summary?.id, summary?.updatedAt, variant, start].join();
  }

  #path(node: TreeNode): ReviewPath {
    const { variant, start } = this.game;
    return { variant, start, actions: actionsTo(node), playsOn: node.replies.some((reply) => !reply.tried) };
  }
}
