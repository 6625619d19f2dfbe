import { t } from '../core/i18n';
import { notation } from '../core/usual';
import type { Look, PieceKind, Square } from './types';

/** "knight", or in Makruk "Ma". */
export function roleName({ role, promoted }: Omit<PieceKind, 'colour'>, look: Look): string {
  return promoted ? t('piece.makruk.promoted') : t(`piece.${look}.${role}`);
}

/** In some languages a colour agrees with its piece, as in "torre blanca". */
function isFeminine(name: string): boolean {
  return t('piece.feminineNames').split(', ').includes(name);
}

/** "white knight". */
export function pieceName(piece: PieceKind, look: Look): string {
  const name = roleName(piece, look);
  return t(`piece.of.${piece.colour}`, { piece: name }, isFeminine(name) ? 'feminine' : undefined);
}

const THAI_FILES = 'กขคงจฉชญ';
const THAI_RANKS = '๑๒๓๔๕๖๗๘';

/** "e4", or in Makruk with Thai notation "จ๔". */
export function squareName(square: Square, look: Look): string {
  if (look !== 'makruk' || notation() !== 'thai') return square;
  return (
    THAI_FILES.charAt('abcdefgh'.indexOf(square.charAt(0))) + THAI_RANKS.charAt(Number(square.charAt(1)) - 1)
  );
}

/** A message of the app's own, with the squares in it named as the board names them. */
export function withSquareNames(message: string, look: Look): string {
  return message.replace(/\b[a-h][1-8]\b/g, (square) => squareName(square, look));
}
