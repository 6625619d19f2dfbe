// Games and positions on their way out, to the clipboard, a file or another app.
import type { LibraryFilter, OutboxContents } from '../core/generated';
import { counted, formatNumber, t } from '../core/i18n';
import { shareText } from '../core/native';
import { toast } from '../core/notices.svelte';
import { copyText } from '../core/platform';
import { saveFile, type Saving } from '../core/saving';
import { call } from '../core/transport';

export type Destination = 'clipboard' | 'file' | 'app';

/** Android refuses to hand much more than this to another app, so a longer text is saved instead. */
const LONGEST_SHARED = 100_000;

/** Says whether the text went, as the player may call off a save. */
async function send(
  text: string,
  to: Destination,
  fileName: string,
  contents: OutboxContents,
): Promise<boolean> {
  if (to === 'app' && text.length <= LONGEST_SHARED) return shareText(text);
  if (to !== 'clipboard') return (await saveFile(fileName, contents)).saved;
  await copyText(text);
  return true;
}

function tell(to: Destination): void {
  if (to !== 'app') toast(t(to === 'file' ? 'library.saved' : 'app.copied'));
}

export async function shareGame(id: number, to: Destination): Promise<void> {
  const pgn = await call('library.exportGame', { id });
  if (await send(pgn, to, `chatur-game-${id}.pgn`, { type: 'game', id })) tell(to);
}

export async function sharePosition(fen: string, to: Destination): Promise<void> {
  if (await send(fen, to, 'chatur-position.fen', { type: 'text', text: `${fen}\n` })) tell(to);
}

async function sendGames(filter: LibraryFilter, to: Destination): Promise<Saving> {
  const fileName = 'chatur-games.pgn';
  const contents: OutboxContents = { type: 'games', filter };
  // The app saves a whole library without ever holding its text.
  if (to === 'file') return saveFile(fileName, contents);
  const { pgn, ...tally } = await call('library.export', filter);
  return { saved: tally.games > 0 && (await send(pgn, to, fileName, contents)), tally };
}

export async function shareGames(filter: LibraryFilter, to: Destination): Promise<void> {
  const { saved, tally } = await sendGames(filter, to);
  if (!tally?.games) return toast(t('library.nothingToExport'), { tone: 'error' });
  if (!saved) return;
  toast(
    t(tally.leftOut ? 'library.exportedSome' : 'library.exported', {
      ...counted(tally.games),
      leftOut: formatNumber(tally.leftOut),
    }),
  );
}
