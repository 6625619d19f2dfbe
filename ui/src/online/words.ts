// Rooms, ratings and refusals in the player's language.
import { SEATS } from '../cards/seats';
import type {
  CardsSeat,
  RoomsEnding,
  RoomsGameKind,
  RoomsOccupant,
  RoomsOpenGame,
  RoomsQuickGame,
  RoomsRating,
  RoomsRoom,
  RoomsSettings,
  RoomsTerms,
  RoomsTimeControl,
  Side,
} from '../core/generated';
import { formatNumber, signed, t } from '../core/i18n';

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

/** Beside a player's rating, once a rated game is over. */
export function changeText(ending: RoomsEnding | null, terms: RoomsTerms, side: Side): string {
  return ending?.type === 'rated' && terms.rated ? ` (${signed(changeFor(ending, side))})` : '';
}

export function timeText(time: RoomsTimeControl): string {
  return time === 'unlimited' ? t('play.clock.none') : t('play.clock.minutes', { minutes: time });
}

/** As players write it: the minutes, and the seconds that each move earns. */
export function paceText({
  minutes,
  incrementSeconds,
}: Pick<RoomsTerms, 'minutes' | 'incrementSeconds'>): string {
  return `${minutes}+${incrementSeconds}`;
}

/** Without terms, `time` is exact. */
export function clockText(time: RoomsTimeControl, terms?: RoomsTerms | null): string {
  return terms && (terms.incrementSeconds > 0 || terms.kind !== 'listed') ? paceText(terms) : timeText(time);
}

export function ratedText(isRated: boolean): string {
  return t(isRated ? 'online.rated' : 'online.casual');
}

export function quickGameText(game: RoomsQuickGame): string {
  return [t(`kind.${game.game}`), paceText(game), ratedText(game.rated)].join(' · ');
}

export function openGameText({ variant, terms }: RoomsOpenGame): string {
  const time = terms.minutes === null ? timeText('unlimited') : paceText(terms);
  return [t(`kind.${variant}`), time, ratedText(terms.rated)].join(' · ');
}

export function gameText({ game, time }: RoomsSettings, terms?: RoomsTerms | null): string {
  return game === 'cards' ? t('kind.cards') : `${t(`kind.${game}`)} · ${clockText(time, terms)}`;
}

/** Whatever sets a room apart from an open, rated one for everybody. */
export function conditions(settings: RoomsSettings, terms?: RoomsTerms | null): string[] {
  if (terms && terms.kind !== 'listed') return [ratedText(terms.rated)];
  return [
    settings.game !== 'cards' && terms?.rated === false && ratedText(false),
    terms?.randomColours === true && t('online.randomColours'),
    settings.minRating > 0 && t('online.minRating.least', { rating: formatNumber(settings.minRating) }),
    settings.partnersShowCards && t('cards.partnersShow'),
    settings.access === 'private' && t('online.access.private'),
  ].filter((part) => part !== false);
}

export function settingsText(settings: RoomsSettings, terms?: RoomsTerms | null): string {
  return [gameText(settings, terms), ...conditions(settings, terms)].join(' · ');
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
const MINUTE = 60;
const HOUR = 3600;
/** Seconds are counted in such steps, as a screen reader speaks every change. */
const STEP = 5;

/** Rounded down, so that nobody is promised time that they do not have. */
export function timeLeftText(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / SECOND_MS));
  if (seconds >= 2 * HOUR) return t('online.hours', { hours: Math.floor(seconds / HOUR) });
  if (seconds >= 2 * MINUTE) return t('play.clock.minutes', { minutes: Math.floor(seconds / MINUTE) });
  return t('play.clock.seconds', { seconds: seconds < STEP ? seconds : seconds - (seconds % STEP) });
}
