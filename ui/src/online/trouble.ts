import { t } from '../core/i18n';
import { online } from './online.svelte';

/** What keeps the game from going on, on the way to the server or at it. */
export function troubleNote(): { title: string; text?: string } | undefined {
  const { session, isInterrupted } = online;
  const kept = session?.sending ? t('online.reconnecting.move') : undefined;
  if (!isInterrupted) return session?.stalled ? { title: t('online.stalled'), text: kept } : undefined;
  if (session?.trouble === 'local-network-denied')
    return { title: t('online.reconnecting'), text: kept ?? t('online.reconnecting.denied') };
  if (session?.trouble !== 'server-stopped') return { title: t('online.reconnecting'), text: kept };
  const isPlaying = session.room?.phase === 'playing';
  return { title: t('online.stopped'), text: kept ?? (isPlaying ? t('online.stopped.game') : undefined) };
}
