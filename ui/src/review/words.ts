import i18next from 'i18next';
import type {
  GameSummary,
  ReviewJudgement,
  ReviewMove,
  ReviewScore,
  ReviewTurningPoint,
  Side,
  Variant,
} from '../core/generated';
import { formatNumber, t } from '../core/i18n';
import { faultText } from '../game/why';
import { adviceLabel, resultReason } from '../game/words';

export const SIGNS: Record<ReviewJudgement, string> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

export const COLOURS: Record<ReviewJudgement, string> = {
  inaccuracy: 'var(--muted)',
  mistake: 'var(--warning)',
  blunder: 'var(--danger)',
};

/** `+0.4` in pawns, `#3` or `#−3` for a mate, or the result. */
export function scoreText(score: ReviewScore): string {
  if ('over' in score) return score.over ? { white: '1–0', black: '0–1' }[score.over] : '½–½';
  if ('mate' in score) return `#${score.mate < 0 ? '−' : ''}${Math.abs(score.mate)}`;
  const tenths = Math.round(score.centipawns / 10);
  return (tenths > 0 ? '+' : tenths < 0 ? '−' : '') + formatNumber(Math.abs(tenths) / 10, 1);
}

export function numberText({ number, side }: { number: number; side: Side }): string {
  return side === 'white' ? `${number}.` : `${number}…`;
}

/** Moves from the position of a FEN, with their numbers. */
export function lineText(fen: string, moves: ReviewMove[]): string {
  const [, turn, , , , number] = fen.split(' ');
  const first = 2 * Number(number) + (turn === 'b' ? 1 : 0);
  const texts = moves.map((move, index) => {
    const ply = first + index;
    const place = numberText({ number: Math.floor(ply / 2), side: ply % 2 ? 'black' : 'white' });
    return index === 0 || ply % 2 === 0 ? `${place} ${adviceLabel(move)}` : adviceLabel(move);
  });
  return texts.join(' ');
}

/** "Blunder. This leaves the knight on g5 to be taken." Without a certain reason, it only names the better move. */
export function remarkText(
  { judgement, why, side, better }: ReviewTurningPoint,
  variant: Variant,
  own: Side | null,
): string {
  return `${t(`review.${judgement}`)} ${why ? faultText(why, variant, side === own) : betterText(better)}`;
}

export function betterText([move]: ReviewTurningPoint['better']): string {
  return t('review.better', { move: move ? adviceLabel(move) : '' });
}

export function endingText(game: GameSummary | null): string | undefined {
  if (!game?.result || game.result === '*') return undefined;
  const winner = ({ '1-0': 'white', '0-1': 'black', '1/2-1/2': null } as const)[game.result];
  const result = scoreText({ over: winner });
  return t('review.ending', {
    result,
    how: game.reason ? resultReason({ winner, reason: game.reason }) : t(`game.result.${winner ?? 'draw'}`),
  });
}

/** "in 10 minutes" or "in 3 days". */
export function waitText(until: number): string {
  const minutes = Math.max(1, Math.round((until - Date.now()) / 60_000));
  const hours = Math.round(minutes / 60);
  const words = new Intl.RelativeTimeFormat(i18next.language);
  if (minutes < 60) return words.format(minutes, 'minute');
  return hours < 24 ? words.format(hours, 'hour') : words.format(Math.round(hours / 24), 'day');
}
