// The sentences that explain a move, from the core's facts.
import { roleName, squareName } from '../board/names';
import type { MoveAim, MoveFault, Opening, PuzzleTopic, TacticPoint, Variant } from '../core/generated';
import { t } from '../core/i18n';
import { moveLabel } from './words';

export function topicName(topic: PuzzleTopic): string {
  return t(`topic.${topic}`);
}

function targetOf({ target }: TacticPoint, variant: Variant): { piece: string; square: string } | undefined {
  return target ? { piece: roleName(target[0], variant), square: squareName(target[1], variant) } : undefined;
}

/** "a fork", or "mate in 2". */
function tacticName({ theme, mateIn }: TacticPoint): string {
  switch (theme) {
    case 'fork':
    case 'pin':
    case 'skewer':
    case 'discovered-attack':
    case 'trapped-piece':
    case 'deflection':
    case 'removing-the-defender':
    case 'promotion':
      return t(`tactic.${theme}`);
    default:
      return mateIn ? t('tactic.mate', { moves: mateIn }) : t('tactic.material');
  }
}

export function faultText(fault: MoveFault, variant: Variant, isOwn = false): string {
  if (!('point' in fault)) return t(`why.${fault.kind}`);
  const { point, kind } = fault;
  const [move, target] = [moveLabel(point.played), targetOf(point, variant)];
  if (point.theme === 'hanging-piece' && target) return t(`why.${kind}.hanging`, { ...target, move });
  return t(kind === 'misses' && isOwn ? 'why.youMissed' : `why.${kind}`, { tactic: tacticName(point), move });
}

/** Of a move that wins material. */
export function pointText(point: TacticPoint, variant: Variant): string {
  const target = targetOf(point, variant);
  if (point.theme === 'hanging-piece' && target) return t('why.wins.hanging', target);
  if (point.theme === 'combination') return t('play.hint.wins-material');
  return t('why.wins', { theme: topicName(point.theme) });
}

export function aimText(aim: MoveAim, variant: Variant): string {
  if ('piece' in aim) return t(`aim.${aim.kind}`, { piece: roleName(aim.piece, variant) });
  return t(`aim.${aim.kind}`, 'squares' in aim ? { count: aim.squares } : {});
}

/** The last name among some positions in a row. */
export function openingAfter(entries: { opening?: Opening | null }[]): Opening | undefined {
  return entries.flatMap((entry) => entry.opening ?? []).pop();
}

/** Chess openings have English names only, and Makruk's have Thai ones. */
export function openingName(name: string): string {
  if (name === 'Ma thiam') return t('setUp.ma-thiam');
  return name === 'Ma phuk' ? t('setUp.ma-phuk') : name;
}
