// The trainer's figures and names, in words.
import type { MemoryComparison, MemoryRoundView, MemorySetting } from '../core/generated';
import { formatNumber, locale, t } from '../core/i18n';

const DAY_MS = 86_400_000;

export function roundName(round: Pick<MemoryRoundView, 'source' | 'variant' | 'level' | 'drill'>): string {
  if (round.drill) return t(`memory.drill.${round.drill}`);
  if (round.level) return t(`memory.level.${round.level}`);
  if (round.source !== 'dealt') return t(`memory.source.${round.source}`);
  return t(round.variant === 'makruk' ? 'kind.makruk' : 'memory.unranked');
}

/** "6 pieces · 10 seconds". */
export function settingText({ pieces, seconds }: MemorySetting): string {
  return `${t('memory.pieces', { count: pieces })} · ${t('memory.seconds', { count: seconds })}`;
}

/** "3.2 s". */
export function timeText(milliseconds: number | null, decimals = 1): string {
  if (milliseconds === null) return t('memory.timeUnknown');
  return t('memory.time', { seconds: formatNumber(milliseconds / 1000, decimals) });
}

/** "0.3 s off your best". */
export function comparisonText({ isRecord, gap }: MemoryComparison): string {
  if (!gap) return t(isRecord ? 'memory.gap.first' : 'memory.gap.tie');
  const way = isRecord ? 'ahead' : 'behind';
  if (gap.figure === 'correct' || gap.figure === 'wrong')
    return t(`memory.${way}.${gap.figure}`, { count: gap.size });
  // Tenths would round the closest of gaps down to nothing.
  return t(`memory.${way}.${gap.figure}`, { time: timeText(gap.size, gap.size < 100 ? 3 : 1) });
}

export function percentText(percent: number): string {
  return t('memory.percent', { percent: Math.round(percent) });
}

/** A date that the core counts in days since 1970. It is already the player's own, so no zone may shift it. */
export function dayText(day: number, format: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return new Date(day * DAY_MS).toLocaleDateString(locale(), { ...format, timeZone: 'UTC' });
}
