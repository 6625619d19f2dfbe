// What the table says of a puzzle in hand.
import { squareName } from '../board/names';
import { signed, t } from '../core/i18n';
import { faultText, topicName } from '../game/why';
import { moveLabel } from '../game/words';
import type { Solver } from './solver.svelte';

interface News {
  tone?: 'accent' | 'warning';
  title?: string;
  text?: string;
}

/** "1214 +14". */
export function ratingText({ task, score }: Solver): string {
  const change = (score?.ownRating ?? task.ownRating) - task.ownRating;
  return change === 0 ? String(task.ownRating) : `${task.ownRating + change} (${signed(change)})`;
}

function runEnd({ score, isMissed }: Solver): string | undefined {
  if (!score?.run || !isMissed) return undefined;
  return t(score.run.length > score.run.best ? 'puzzles.run.record' : 'puzzles.run.over', score.run);
}

/** A count is part of the task only where it is about to run out. */
function countText({ view, mayMove }: Solver): string | undefined {
  const left = view.count?.kind === 'lone-king' && mayMove ? view.chaserMovesLeft : null;
  return left ? t('game.countLeft.chasing', { count: left }) : undefined;
}

export function newsOf(solver: Solver): News {
  const { verdict, score, view, task } = solver;
  if (!verdict) return { title: t(`puzzles.ask.${task.view.turn}`), text: countText(solver) };
  switch (verdict.kind) {
    case 'right':
      return { tone: 'accent', title: t('puzzles.right'), text: countText(solver) };
    case 'hint':
      return {
        tone: 'accent',
        text: t('play.hint.piece', { square: squareName(verdict.square, view.variant) }),
      };
    case 'wrong': {
      const reply = verdict.reply && t('puzzles.reply', { move: moveLabel(verdict.reply) });
      const text = verdict.why ? faultText(verdict.why, view.variant) : (reply ?? undefined);
      return { tone: 'warning', title: runEnd(solver) ?? t('puzzles.wrong'), text };
    }
    default: {
      const solved = t(solver.isMissed ? 'puzzles.solvedLate' : 'practice.solved');
      const about = [
        ...(score?.themes ?? []).slice(0, 2).map(topicName),
        t('puzzles.difficulty', { rating: score?.rating ?? '' }),
      ];
      const title = runEnd(solver) ?? (verdict.kind === 'solved' ? solved : t('puzzles.shown'));
      return { tone: verdict.kind === 'solved' ? 'accent' : 'warning', title, text: about.join(' · ') };
    }
  }
}
