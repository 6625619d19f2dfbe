// The choices for a room's settings, which the lobby's filter offers too.
import type { RoomsAccess, RoomsGameKind, RoomsTimeControl, Variant } from '../../core/generated';
import { formatNumber, t } from '../../core/i18n';
import { variants } from '../../core/usual';
import { ratedText, timeText } from '../words';

type Options<Value> = { value: Value; label: string }[];

const options = <Value>(values: readonly Value[], label: (value: Value) => string): Options<Value> =>
  values.map((value) => ({ value, label: label(value) }));

export const games = (): Options<RoomsGameKind> =>
  options([...variants(), 'cards'] as const, (game) => t(`kind.${game}`));
export const ratedGames = (): Options<Variant> => options(variants(), (game) => t(`kind.${game}`));
export const accesses = (): Options<RoomsAccess> =>
  options(['open', 'private'] as const, (access) => t(`online.access.${access}`));
export const times = (): Options<RoomsTimeControl> =>
  options(['5', '10', '30', '60', 'unlimited'] as const, timeText);
export const minRatings = (): Options<number> =>
  options([0, 500, 1000, 1500, 2000, 2500], (rating) => formatNumber(rating));
export const ratedChoices = (): Options<boolean> => options([true, false], ratedText);
export const increments = (): Options<number> =>
  options([0, 2, 3, 5, 10, 30], (seconds) => t('play.clock.seconds', { seconds }));
