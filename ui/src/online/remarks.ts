// What is worth a word to the player, on whatever screen they are, when the connection's view changes.
import type { OnlineSession, RoomsPhrase, RoomsPlayer, RoomsRoom } from '../core/generated';
import { t } from '../core/i18n';
import { toast } from '../core/notices.svelte';
import { settings } from '../core/settings.svelte';
import { departed, isCreator } from './room/seats';
import { occupantName, settingsText } from './words';

export function remarkOnExit(before: OnlineSession, { exit }: OnlineSession): void {
  if (!exit || exit === 'left' || before.exit) return;
  const [guest] = before.room && isCreator(before.room) ? before.room.invited : [];
  if (exit === 'closed' && guest) toast(t('online.challenge.declined', { name: guest.nickname }));
  else toast(t(`online.exit.${exit}`));
}

export function remarkOnPeople(
  before: OnlineSession,
  now: OnlineSession,
  { showsInvitations, join }: { showsInvitations: boolean; join: (room: number) => void },
): void {
  const room = now.room;
  const gone = before.room && room ? departed(before.room, room) : undefined;
  if (gone) toast(t('online.left', { name: gone }));
  if (room?.phase === 'playing') return;
  const index = now.invitations.findIndex(({ id }) => !before.invitations.some((old) => old.id === id));
  const [invitation, terms] = [now.invitations[index], now.invitationTerms[index]];
  const asked = (session: OnlineSession): RoomsPlayer[] =>
    session.contacts.filter((one) => one.relation === 'request-received');
  const request = asked(now).find(({ id }) => !asked(before).some((old) => old.id === id));
  if (invitation && !showsInvitations) {
    const [name, isChallenge] = [invitation.creator.nickname, terms?.kind === 'challenge'];
    const canJoin = room?.phase !== 'waiting' && invitation.freeSeats > 0;
    const label = t(isChallenge ? 'online.challenge.accept' : 'online.join');
    toast(
      isChallenge
        ? t('online.challenge.from', { name, game: settingsText(invitation.settings, terms) })
        : t('online.invitedBy', { name }),
      { action: canJoin ? { label, run: () => join(invitation.id) } : undefined },
    );
  } else if (request) {
    toast(t('online.friends.askedBy', { name: request.nickname }));
  }
}

export function showPhrase(room: RoomsRoom, seat: number, phrase: RoomsPhrase): void {
  const speaker = room.seats[seat]?.occupant;
  if (!speaker || (settings.current.mutePhrases && seat !== room.yourSeat)) return;
  toast(t('online.said', { name: occupantName(speaker), phrase: t(`online.phrase.${phrase}`) }));
}
