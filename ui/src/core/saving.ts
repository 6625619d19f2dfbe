// Saving a file. In the app the core writes it and the shell hands it over; a browser downloads it.
import type { BackupCursor, LibraryTally, OutboxContents } from './generated';
import { t } from './i18n';
import { fromBase64 } from './platform';
import { call, inTauri } from './transport';

export interface Saving {
  /** False if the player called it off, or if a list held no game to save. */
  saved: boolean;
  /** Set for a list of games. */
  tally: LibraryTally | null;
}

/** The core's outbox holds one file, so each save waits for the one before. */
let queue: Promise<unknown> = Promise.resolve();

export function saveFile(name: string, contents: OutboxContents): Promise<Saving> {
  if (!inTauri) return download(name, contents);
  const saving = queue.then(() => handOver(name, contents));
  queue = saving.catch(() => undefined);
  return saving;
}

async function handOver(name: string, contents: OutboxContents): Promise<Saving> {
  const tally = await call('outbox.write', { name, contents });
  if (tally?.games === 0) {
    await call('outbox.clear', {});
    return { saved: false, tally };
  }
  const { invoke } = await import('@tauri-apps/api/core');
  const saved = await invoke<boolean>('save_file').catch((cause: unknown) => {
    throw new Error(t('app.notSaved', { cause: String(cause) }));
  });
  return { saved, tally };
}

async function download(name: string, contents: OutboxContents): Promise<Saving> {
  const { parts, tally = null } = await gather(contents);
  if (tally?.games === 0) return { saved: false, tally };
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return { saved: true, tally };
}

/** In parts, because a large backup is longer than one string can be. */
async function gather(contents: OutboxContents): Promise<{ parts: BlobPart[]; tally?: LibraryTally }> {
  switch (contents.type) {
    case 'backup':
      return { parts: await allParts<BackupCursor>((from) => call('backup.export', { from })) };
    case 'game':
      return { parts: [await call('library.exportGame', { id: contents.id })] };
    case 'games': {
      const { pgn, ...tally } = await call('library.export', contents.filter);
      return { parts: [pgn], tally };
    }
    case 'memory-history':
      return { parts: await allParts<number>((before) => call('memory.export', { before })) };
    case 'picture':
      return { parts: [fromBase64(contents.base64)] };
    case 'text':
      return { parts: [contents.text] };
  }
}

async function allParts<Cursor>(
  read: (from: Cursor | null) => Promise<{ text: string; next: Cursor | null }>,
): Promise<string[]> {
  let part = await read(null);
  const texts = [part.text];
  while (part.next !== null) {
    part = await read(part.next);
    texts.push(part.text);
  }
  return texts;
}
