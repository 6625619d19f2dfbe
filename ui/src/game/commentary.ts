// Sounds and speaks what has just happened.
import { endingFor, signal, type Cue } from '../core/feedback';
import type { GameHistoryEntry, GameView, Side } from '../core/generated';
import { t } from '../core/i18n';
import { announce, toast } from '../core/notices.svelte';
import { entryLabel, resultReason, resultTitle, spokenEntry } from './words';

function cueOf({ check, played }: GameHistoryEntry): Cue {
  if (check) return 'check';
  return played?.san.includes('x') ? 'capture' : 'move';
}

export function commentOn(before: GameView, now: GameView, mine: Side | null): void {
  if (now.history.length < before.history.length) announce(t('game.said.undone'));
  const fresh = now.history.slice(before.history.length);
  for (const entry of fresh) {
    // Nothing else on the screen would show these two, as each only takes a banner away.
    if (entry.declaration === 'decline-draw' || entry.declaration === 'stop-count') toast(entryLabel(entry));
    else announce(spokenEntry(entry, now.variant));
  }
  if (now.outcome && !before.outcome)
    announce(`${t('app.sentence', { text: resultTitle(now.outcome) })} ${resultReason(now.outcome)}`);
  const lastMove = fresh.filter((entry) => entry.played).pop();
  if (now.outcome && !before.outcome) signal(endingFor(now.outcome.winner, mine));
  else if (lastMove) signal(cueOf(lastMove));
}
