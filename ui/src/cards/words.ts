// What the table says about moves, results and advice.
import { pieceName, roleName } from '../board/names';
import type {
  CardsAdvice,
  CardsCard,
  CardsChoice,
  CardsObjection,
  CardsPiece,
  CardsPurpose,
  CardsRemark,
  CardsSeat,
  CardsTip,
  CardsTurn,
  CardsView,
  Role,
} from '../core/generated';
import { t } from '../core/i18n';
import { HAND_SIZE, PARTNERS, squaresOfMove, teamOf } from './seats';

/** A few lines under the board. */
export interface Note {
  title?: string;
  text?: string;
  tone?: 'plain' | 'accent' | 'warning';
  /** It tells of the last turn, which a screen reader has already heard of. */
  repeatsTurn?: boolean;
}

export const seatName = (seat: CardsSeat): string => t(`cards.seat.${seat}`);
export const cardName = (card: CardsCard): string => t(`cards.card.${card}`);
export const nameOf = ({ seat, role }: CardsPiece): string => pieceName({ colour: seat, role }, 'chess');
export const kindName = (role: Role): string => roleName({ role }, 'chess');

const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

/** "Knight g1 to f3". */
export function moveText(move: string, role: Role | null): string {
  const { from, to } = squaresOfMove(move);
  if (!to || !role) return t('cards.move.pass');
  const piece = t(`cards.role.${role}`);
  return from ? t('cards.move.step', { piece, from, to }) : t('cards.move.enter', { piece, to });
}

export function turnNote({ seat, move, role, captured, card, slot }: CardsTurn): Note {
  return {
    title: t('cards.turn.title', { seat: seatName(seat), move: moveText(move, role) }),
    text: sentences(
      captured && t('cards.turn.took', { piece: nameOf(captured) }),
      t(slot < HAND_SIZE ? 'cards.turn.spentHand' : 'cards.turn.spentCommon', { card: cardName(card) }),
    ),
  };
}

export function checksText({ checks }: CardsView): string {
  return sentences(...checks.map(({ seat }) => t('cards.inCheck', { seat: seatName(seat) })));
}

/** A move that waits to be confirmed, and all that it costs. `slot` is missing from a suggestion. */
export function draftNote(view: CardsView, choice: CardsChoice, slot: number | undefined): Note {
  const { turn, tokens } = view.position;
  const { captures } = choice;
  const card = slot === undefined ? undefined : [...(view.hand ?? []), ...view.common][slot];
  const friendly = captures?.seat === PARTNERS[turn];
  const from = slot !== undefined && slot < HAND_SIZE ? 'Hand' : 'Common';
  return {
    title: friendly
      ? t('cards.draft.takesPartner', { piece: kindName(captures.role) })
      : moveText(choice.move, choice.role),
    text: sentences(
      captures && !friendly && t('cards.draft.takes', { piece: nameOf(captures) }),
      card && t(`cards.draft.spends${from}`, { card: cardName(card) }),
      choice.move.includes('@') && t('cards.draft.token', { count: tokens[teamOf(turn)] }),
    ),
    tone: friendly ? 'warning' : 'accent',
  };
}

/** `own` is the seat of this device's player, if there is just one. */
export function resultNote({ outcome, missedDefences }: CardsView, own?: CardsSeat): Note | undefined {
  if (!outcome) return undefined;
  const seat = outcome.loser ? seatName(outcome.loser) : '';
  const lacks = missedDefences.map(({ lack, defence, role }) =>
    t(`cards.mate.${lack}.${defence}`, { piece: kindName(role) }),
  );
  return {
    title:
      outcome.winner && own
        ? t(outcome.winner === teamOf(own) ? 'game.result.won' : 'game.result.lost')
        : t(`cards.result.${outcome.winner ?? 'draw'}`),
    text: sentences(
      t(`cards.ending.${outcome.reason}`, { seat }),
      ...lacks,
      outcome.reason === 'checkmate' && lacks.length === 0 && t('cards.mate.hopeless'),
    ),
    tone: 'accent',
  };
}

function valuesOf(reason: CardsPurpose | CardsObjection): Record<string, string> {
  if ('piece' in reason) return { piece: nameOf(reason.piece) };
  if ('role' in reason) return { piece: kindName(reason.role) };
  return 'seat' in reason ? { seat: seatName(reason.seat) } : {};
}

/** An adviser cannot see the hand, so its first choice may be a move that no card there pays for. */
export function playableTip({ best, otherwise }: CardsAdvice, { choices }: CardsView): CardsTip | undefined {
  return [best, otherwise].find((tip): tip is CardsTip => choices.some(({ move }) => move === tip?.move));
}

export function adviceNote(adviser: CardsSeat, advice: CardsAdvice, view: CardsView): Note {
  const [{ best }, tip] = [advice, playableTip(advice, view)];
  const wish =
    tip !== best &&
    best.needs &&
    t('cards.advice.lacking', { card: cardName(best.needs), move: moveText(best.move, best.role) });
  if (!tip) return { text: sentences(wish, t('cards.prompt.start')), tone: 'accent' };
  return {
    title: t('cards.advice.title', { seat: seatName(adviser), move: moveText(tip.move, tip.role) }),
    text: sentences(t(`cards.purpose.${tip.purpose.type}`, valuesOf(tip.purpose)), wish),
    tone: 'accent',
  };
}

export function remarkText({ seat, objection }: CardsRemark): string {
  const values = { seat: seatName(seat) };
  if (!objection) return t('cards.remark.followed', values);
  return sentences(
    t('cards.remark.declined', values),
    t(`cards.objection.${objection.type}`, valuesOf(objection)),
  );
}
