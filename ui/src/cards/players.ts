import type { CardsOptions, CardsReplay, CardsSeat, CardsTableView } from '../core/generated';
import { t } from '../core/i18n';
import { SEATS } from './seats';

export type Names = Partial<Record<CardsSeat, string>>;

export function peopleAt(players: CardsOptions['players']): CardsSeat[] {
  return SEATS.filter((_, index) => players[index] === null);
}

/** Among several people nobody is "you", so those without a name go by their colours. */
export function localNames({ players, names }: CardsTableView): Names {
  return replayNames({ names, own: onlyPerson(players) ?? null });
}

export function onlyPerson(players: CardsOptions['players']): CardsSeat | undefined {
  const [person, another] = peopleAt(players);
  return another ? undefined : person;
}

/** The names that people gave, by which the table addresses them. */
export function givenNames({ names }: CardsTableView): Names {
  return replayNames({ names, own: null });
}

export function replayNames({ names, own }: Pick<CardsReplay, 'names' | 'own'>): Names {
  return Object.fromEntries(
    SEATS.map((seat, index) => [seat, names[index] ?? (seat === own ? t('cards.you') : undefined)]),
  );
}
