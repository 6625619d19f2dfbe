// The characters that the computer's levels are in chess and Makruk.
import { formatNumber, t } from '../core/i18n';

const CHARACTERS = {
  1: 'pip',
  115: 'zip',
  2: 'tin',
  125: 'token',
  3: 'spark',
  135: 'rivet',
  4: 'abacus',
  145: 'dynamo',
  5: 'brick',
  155: 'toggle',
  6: 'comet',
  165: 'anchor',
  7: 'ledger',
  175: 'turbo',
  8: 'basalt',
  185: 'prism',
  9: 'blaze',
  195: 'bastion',
  10: 'quartz',
  11: 'nova',
  12: 'titan',
  13: 'zenith',
  14: 'chatur',
} as const;

export type Character = (typeof CHARACTERS)[keyof typeof CHARACTERS];

export const LEVELS: number[] = Object.keys(CHARACTERS).map(Number);

/** A level that this version does not know is played at full strength. */
export function characterOf(level: number): Character {
  return (CHARACTERS as Record<number, Character | undefined>)[level] ?? 'chatur';
}

export function opponentName(level: number): string {
  return t(`opponent.${characterOf(level)}`);
}

/** An opponent between two levels is numbered 100 and its tenths. */
export function levelNumber(level: number): string {
  return level > 100 ? formatNumber((level - 100) / 10, 1) : formatNumber(level);
}
