import type { RoomsPlayer, RoomsPresence, RoomsRelation } from '../../core/generated';

const READIEST_FIRST: RoomsPresence[] = ['online', 'playing', 'offline'];

/** The contacts of one kind, with those who could play now at the top. */
export function related(contacts: RoomsPlayer[], relation: RoomsRelation): RoomsPlayer[] {
  const place = ({ presence }: RoomsPlayer): number => READIEST_FIRST.indexOf(presence);
  return contacts.filter((contact) => contact.relation === relation).sort((a, b) => place(a) - place(b));
}

/** A fetched player's relation goes stale, while the list of contacts is kept up to date. */
export function relationOf(player: RoomsPlayer, contacts: RoomsPlayer[]): RoomsRelation {
  if (player.relation === 'you') return 'you';
  return contacts.find(({ id }) => id === player.id)?.relation ?? 'stranger';
}
