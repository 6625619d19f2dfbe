// Saving the player's own variations and comments: to the open game, or from the analysis board as a new one.
import type { LibraryNote } from '../core/generated';
import { t } from '../core/i18n';
import { toast } from '../core/notices.svelte';
import { router } from '../core/router.svelte';
import { call } from '../core/transport';
import type { Explorer } from './explorer.svelte';
import { actionsTo, isUnsaved, lineFrom, pathTo, type TreeNode } from './tree';

/** What was typed into a sheet that was then closed, as by Back. */
export const drafts = new WeakMap<TreeNode, string>();

function markSaved(explorer: Explorer, nodes: TreeNode[]): void {
  for (const node of nodes.filter(isUnsaved)) node.isOwn = true;
  explorer.nodes = [...explorer.nodes];
}

export async function saveTries(explorer: Explorer): Promise<void> {
  const { nodes, game, root } = explorer;
  const ends = nodes.filter((node) => (isUnsaved(node) && node.replies.length === 0) || node.ownComment);
  const notes = ends.map((node): LibraryNote => ({
    line: actionsTo(node),
    comment: node.ownComment ?? undefined,
  }));
  if (game.summary) {
    await call('library.saveNotes', { id: game.summary.id, notes });
    markSaved(explorer, nodes);
    return toast(t('review.saved'));
  }
  const actions = lineFrom(root).flatMap((node) => node.actions);
  const id = await call('library.saveAnalysis', { variant: game.variant, start: game.start, actions, notes });
  toast(t('review.savedAsGame'));
  router.go(`/review/${id}`, { replace: true });
}

/** On the analysis board it waits to be saved with the moves. */
export async function saveComment(explorer: Explorer, node: TreeNode, comment: string): Promise<void> {
  const id = explorer.game.summary?.id;
  if (id) await call('library.saveNotes', { id, notes: [{ line: actionsTo(node), comment }] });
  node.ownComment = comment.trim() || null;
  drafts.delete(node);
  markSaved(explorer, id ? pathTo(node) : []);
}

/** From the move on the board on. */
export async function removeVariation(explorer: Explorer): Promise<void> {
  const { current, game } = explorer;
  if (game.summary) await call('library.removeLine', { id: game.summary.id, line: actionsTo(current) });
  explorer.prune((node) => node === current);
}
