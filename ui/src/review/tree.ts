// A game's moves with their variations, and how they read as running text.
import type { ReviewNode } from '../core/generated';

export interface TreeNode extends Omit<ReviewNode, 'replies'> {
  id: number;
  parent?: TreeNode;
  /** The main one first. */
  replies: TreeNode[];
  /** The player tried it on this visit. It is no part of the game, even once it is saved. */
  tried: boolean;
}

/** A move or one of a variation's brackets, in reading order. */
export type Item = { key: string; depth: number } & (
  { node: TreeNode; numbered: boolean } | { bracket: '(' | ')' }
);

export function link(nodes: ReviewNode[]): TreeNode[] {
  const linked = nodes.map((node, id): TreeNode => ({ ...node, id, replies: [], tried: false }));
  for (const parent of linked) {
    parent.replies = (nodes[parent.id]?.replies ?? []).flatMap((id) => linked[id] ?? []);
    for (const reply of parent.replies) reply.parent = parent;
  }
  return linked;
}

/** From the start to `node`. */
export function pathTo(node: TreeNode): TreeNode[] {
  const path = [];
  for (let step: TreeNode | undefined = node; step; step = step.parent) path.push(step);
  return path.reverse();
}

export function actionsTo(node: TreeNode): string[] {
  return pathTo(node).flatMap((step) => step.actions);
}

export function isUnsaved(node: TreeNode): boolean {
  return node.tried && !node.isOwn;
}

/** From `node` along the main replies. */
export function lineFrom(node: TreeNode): TreeNode[] {
  const line = [];
  for (let step: TreeNode | undefined = node; step; step = step.replies[0]) line.push(step);
  return line;
}

/** A try after the game's last move has no main move to stand beside, but is still shown as a variation. */
function split(node: TreeNode): { main?: TreeNode; others: TreeNode[] } {
  const [main, ...others] = node.replies;
  return main?.tried && !node.tried && node.parent ? { others: [...node.replies] } : { main, others };
}

/** Variations that `unfolds` turns down show only their first move. It uses no recursion, as they may nest deep. */
export function layOut(root: TreeNode, unfolds: (variation: TreeNode) => boolean): Item[] {
  const items: Item[] = [];
  const toDo: (Item | { after: TreeNode; depth: number })[] = [{ after: root, depth: 0 }];
  const move = (node: TreeNode, depth: number, numbered: boolean): Item => ({
    key: String(node.id),
    node,
    depth,
    numbered: numbered || node.side === 'white' || node.commentsBefore.length > 0,
  });
  for (let task = toDo.pop(); task; task = toDo.pop()) {
    if (!('after' in task)) {
      items.push(task);
      continue;
    }
    const { after, depth } = task;
    const { main, others } = split(after);
    if (main) toDo.push({ after: main, depth });
    for (const other of others.reverse()) {
      toDo.push({ key: `${other.id})`, depth: depth + 1, bracket: ')' });
      if (unfolds(other)) toDo.push({ after: other, depth: depth + 1 });
      toDo.push(move(other, depth + 1, true), { key: `(${other.id}`, depth: depth + 1, bracket: '(' });
    }
    const previous = items.at(-1);
    const follows = previous && 'node' in previous && after.comments.length + after.declarations.length === 0;
    if (main) toDo.push(move(main, depth, !follows));
  }
  return items;
}
