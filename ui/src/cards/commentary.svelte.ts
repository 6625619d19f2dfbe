// What the table sounds like, and what it says to a screen reader.
import { untrack } from 'svelte';
import { endingFor, signal } from '../core/feedback';
import type { CardsSeat, CardsView } from '../core/generated';
import { t } from '../core/i18n';
import { announce, notices } from '../core/notices.svelte';
import { teamOf } from './seats';
import { checksText, turnNote, type Note } from './words';

function spoken({ title, text = '' }: Note): string {
  return title ? t('cards.spoken', { title, text }).trim() : text;
}

/** Reports each new turn, and then each new message. Call it while a component is set up. */
export function commentate(
  view: () => CardsView,
  message: () => Note | undefined,
  own: () => CardsSeat | undefined,
): void {
  // Messages name cards in the hand, and old ones can be read again. So they leave the page with the hand.
  const viewer = $derived(view().seat);
  $effect(() => {
    if (viewer) return () => (notices.announcements = []);
  });

  let heard = untrack(view).turnsPlayed;
  $effect(() => {
    const now = view();
    const fresh = now.turnsPlayed - heard;
    heard = now.turnsPlayed;
    // Several turns can arrive at once. A longer leap is a jump in a replay.
    if (fresh <= 0 || fresh > now.recent.length) return;
    const turns = now.recent.slice(-fresh);
    for (const turn of turns) announce(spoken(turnNote(turn)));
    if (now.checks.length > 0) announce(checksText(now));
    const captured = turns.some((turn) => turn.captured);
    if (!now.outcome) untrack(() => signal(now.checks.length > 0 ? 'check' : captured ? 'capture' : 'move'));
  });

  // Apart from the turns, as a resignation or an agreement ends the game without one.
  let wasOver = Boolean(untrack(view).outcome);
  $effect(() => {
    const [{ outcome }, seat] = [view(), own()];
    if (outcome && !wasOver) untrack(() => signal(endingFor(outcome.winner, seat && teamOf(seat))));
    wasOver = Boolean(outcome);
  });

  const said = $derived.by(() => {
    const note = message();
    return note && !note.repeatsTurn ? spoken(note) : '';
  });
  $effect(() => {
    if (said) announce(said);
  });
}
