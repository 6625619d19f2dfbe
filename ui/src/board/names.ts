import { t } from '../core/i18n';
import type { Look, PieceKind } from './types';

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
