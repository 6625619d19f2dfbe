import type { CardsOptions, CardsReplay, CardsSeat } from '../core/generated';
import { t } from '../core/i18n';
import { SEATS } from './seats';

type Names = Partial<Record<CardsSeat, string>>;

export function peopleAt(players: CardsOptions['players']): CardsSeat[] {
  return SEATS.filter((_, index) => players[index] === null);
}

/** Among several people nobody is "you", so all go by their colours. */
export function localNames(players: CardsOptions['players']): Names {
  const [person, another] = peopleAt(players);
  return person && !another ? { [person]: t('cards.you') } : {};
}

export function replayNames({ names, own }: CardsReplay): Names {
  return Object.fromEntries(
    SEATS.map((seat, index) => [seat, names[index] ?? (seat === own ? t('cards.you') : undefined)]),
  );
}
