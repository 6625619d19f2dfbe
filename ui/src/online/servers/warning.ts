import type { OnlineSession } from '../../core/generated';
import { t } from '../../core/i18n';
import { isCreator } from '../room/seats';

/** What the player should know before they disconnect, if anything. */
export function disconnectWarning(session: OnlineSession | null | undefined): string | undefined {
  if (session?.address === null) return t('online.stopHosting.text');
  if (!session?.room || session.room.phase === 'finished') return undefined;
  if (session.room.phase === 'waiting') {
    const people = session.room.seats.filter(({ occupant }) => occupant.type === 'player');
    if (people.length === 1 && session.room.invited.length === 0) return undefined;
    return t(isCreator(session.room) ? 'online.leave.closes' : 'online.disconnect.seat');
  }
  if (session.trouble === 'server-stopped') return t('online.disconnect.stopped');
  const count = -session.room.leaveCost;
  return count > 0 ? t('online.disconnect.rated', { count }) : t('online.disconnect.unrated');
}
