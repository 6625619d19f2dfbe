// Games and positions on their way out, to the clipboard, a file or another app.
import type { LibraryFilter } from '../core/generated';
import { counted, formatNumber, t } from '../core/i18n';
import { shareText } from '../core/native';
import { toast } from '../core/notices.svelte';
import { copyText, saveFile } from '../core/platform';
import { call } from '../core/transport';

export type Destination = 'clipboard' | 'file' | 'app';

/** Android refuses to hand much more than this to another app, so a longer text is saved instead. */
const LONGEST_SHARED = 100_000;

/** Says whether the text went, as the player may call off a save. */
async function send(text: string, to: Destination, fileName: string): Promise<boolean> {
  if (to === 'app' && text.length <= LONGEST_SHARED) return shareText(text);
  if (to !== 'clipboard') return saveFile(fileName, [text]);
  await copyText(text);
  return true;
}

async function sendAndTell(text: string, to: Destination, fileName: string): Promise<void> {
  if ((await send(text, to, fileName)) && to !== 'app')
    toast(t(to === 'file' ? 'library.saved' : 'app.copied'));
}

export async function shareGame(id: number, to: Destination): Promise<void> {
  await sendAndTell(await call('library.exportGame', { id }), to, `chatur-game-${id}.pgn`);
}

export function sharePosition(fen: string, to: Destination): Promise<void> {
  return sendAndTell(to === 'file' ? `${fen}\n` : fen, to, 'chatur-position.fen');
}

export async function shareGames(filter: LibraryFilter, to: Destination): Promise<void> {
  const { pgn, games, leftOut } = await call('library.export', filter);
  if (games === 0) return toast(t('library.nothingToExport'), { tone: 'error' });
  if (!(await send(pgn, to, 'chatur-games.pgn'))) return;
  toast(
    t(leftOut ? 'library.exportedSome' : 'library.exported', {
      ...counted(games),
      leftOut: formatNumber(leftOut),
    }),
  );
}
