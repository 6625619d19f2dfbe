import type { OnlineSession } from '../../core/generated';
import { t } from '../../core/i18n';

/** What the player should know before they disconnect, if anything. */
export function disconnectWarning(session: OnlineSession | null | undefined): string | undefined {
  if (session?.address === null) return t('online.stopHosting.text');
  if (session?.room?.phase !== 'playing') return undefined;
  const count = -session.room.leaveCost;
  return count > 0 ? t('online.disconnect.rated', { count }) : t('online.disconnect.unrated');
}
