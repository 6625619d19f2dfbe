// Rooms, ratings and refusals in the player's language.
import { SEATS } from '../cards/seats';
import type {
  CardsSeat,
  RoomsEnding,
  RoomsGameKind,
  RoomsOccupant,
  RoomsRating,
  RoomsRoom,
  RoomsSettings,
  RoomsTimeControl,
  Side,
} from '../core/generated';
import { formatNumber, t } from '../core/i18n';

export function serverName(address: string | null): string {
  return address ?? t('online.thisDevice');
}

export function ratingText({ value, provisional }: RoomsRating): string {
  return provisional ? `${formatNumber(value)}?` : formatNumber(value);
}

export function recordText({ wins, draws, losses }: RoomsRating): string {
  return t('online.record', { wins, draws, losses });
}

export function changeFor(ending: Extract<RoomsEnding, { type: 'rated' }>, side: Side): number {
  return ending[`${side}Change`];
}

export function timeText(time: RoomsTimeControl): string {
  return time === 'unlimited' ? t('play.clock.none') : t('play.clock.minutes', { minutes: time });
}

export function gameText({ game, time }: RoomsSettings): string {
  return game === 'cards' ? t('kind.cards') : `${t(`kind.${game}`)} · ${timeText(time)}`;
}

/** Whatever sets a room apart from an open one for everybody. */
export function conditions({ minRating, partnersShowCards, access }: RoomsSettings): string[] {
  return [
    minRating > 0 && t('online.minRating.least', { rating: formatNumber(minRating) }),
    partnersShowCards && t('cards.partnersShow'),
    access === 'private' && t('online.access.private'),
  ].filter((part) => part !== false);
}

export function settingsText(settings: RoomsSettings): string {
  return [gameText(settings), ...conditions(settings)].join(' · ');
}

const BOARD_SEATS = ['white', 'black'] as const;

export function seatColour(game: RoomsGameKind, seat: number): Side | CardsSeat {
  return (game === 'cards' ? SEATS : BOARD_SEATS)[seat] ?? 'white';
}

export function seatName(game: RoomsGameKind, seat: number): string {
  const colour = seatColour(game, seat);
  return colour === 'white' || colour === 'black' ? t(`side.${colour}`) : t(`cards.seat.${colour}`);
}

export function occupantName(occupant: RoomsOccupant): string {
  if (occupant.type === 'player') return occupant.nickname;
  return t(occupant.type === 'computer' ? `cards.level.${occupant.level}` : 'online.seat.free');
}

/** What walking out of a game in progress would cost. */
export function leaveWarning({ settings, leaveCost }: RoomsRoom): string {
  if (settings.game === 'cards') return t('online.leave.cards');
  return leaveCost < 0 ? t('online.leave.rated', { count: -leaveCost }) : t('online.leave.free');
}

const SECOND_MS = 1000;
const MINUTE_MS = 60_000;
const HOUR_MS = 3_600_000;
/** The time is rounded up to this, as a screen reader speaks every change. */
const STEP_MS = 10_000;

export function timeLeftText(milliseconds: number): string {
  if (milliseconds > HOUR_MS) return t('online.hours', { hours: Math.ceil(milliseconds / HOUR_MS) });
  if (milliseconds > 2 * MINUTE_MS)
    return t('play.clock.minutes', { minutes: Math.ceil(milliseconds / MINUTE_MS) });
  return t('play.clock.seconds', {
    seconds: (Math.max(1, Math.ceil(milliseconds / STEP_MS)) * STEP_MS) / SECOND_MS,
  });
}
