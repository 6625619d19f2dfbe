// What the table says when nothing more pressing is to be said.
import type { CardsView } from '../core/generated';
import { t } from '../core/i18n';
import type { Draft } from './draft.svelte';
import { cardName, checksText, seatName, turnNote, type Note } from './words';

export function prompt(view: CardsView, draft: Draft, aside?: string, name?: string): Note {
  const seat = name ?? seatName(view.position.turn);
  if (view.choices.length === 0) {
    const last = view.recent.at(-1);
    if (!last) return { title: t('cards.prompt.first', { seat }) };
    const { title, text } = turnNote(last);
    if (aside) return { title, text: aside, tone: 'accent' };
    return { title, text: `${text} ${checksText(view)}`, repeatsTurn: true };
  }
  const checked = view.checks.some((check) => check.seat === view.seat);
  return {
    title: t(checked ? 'cards.prompt.check' : 'cards.prompt.turn', { seat }),
    text: nextStep(view, draft, aside ?? (checked ? '' : checksText(view))),
    tone: checked ? 'warning' : 'plain',
  };
}

function nextStep(view: CardsView, draft: Draft, news: string): string {
  const card = [...(view.hand ?? []), ...view.common][draft.slot ?? -1];
  if (view.choices[0]?.move === 'pass') return t('cards.prompt.pass');
  if (!card) return news || t('cards.prompt.start');
  if (draft.payers) return t('cards.prompt.square', { card: cardName(card) });
  return t(draft.lit.length > 0 ? 'cards.prompt.piece' : 'cards.prompt.useless', { card: cardName(card) });
}
