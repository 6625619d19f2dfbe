import { expect, test } from 'vitest';
import type { ReviewNode } from '../core/generated';
import { layOut, link, type TreeNode } from './tree';

/** A tree from each node's replies, in which every move is Black's so that none is numbered by right. */
function root(...replies: number[][]): TreeNode {
  const notes = { comments: [], commentsBefore: [], declarations: [] };
  return link(
    replies.map((ids) => ({ replies: ids, side: 'black', ...notes }) as unknown as ReviewNode),
  )[0] as TreeNode;
}

function text(from: TreeNode, unfolds = true): string {
  const items = layOut(from, () => unfolds);
  return items
    .map((item) => ('node' in item ? item.key + (item.numbered ? '.' : '') : item.bracket))
    .join(' ');
}

test('variations follow the move that they replace, and the next move is numbered again', () => {
  const tree = root([1, 2, 5], [6], [3, 4], [], [], [], [7], []);
  expect(text(tree)).toBe('1. ( 2. 3 ( 4. ) ) ( 5. ) 6. 7');
  expect(text(tree, false)).toBe('1. ( 2. ) ( 5. ) 6. 7');
});

test('a try after the last move is not shown as part of the game', () => {
  const tree = root([1], [2], []);
  Object.assign(tree.replies[0]?.replies[0] ?? {}, { tried: true });
  expect(text(tree)).toBe('1. ( 2. )');
});
