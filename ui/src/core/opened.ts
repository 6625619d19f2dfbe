// Links and files that another app has opened with Chatur.
import { t } from './i18n';
import { toast } from './notices.svelte';
import { router } from './router.svelte';
import { inTauri, messageOf } from './transport';

/** As `src-tauri/src/opened.rs` gives it. */
type Opened = { type: 'link'; link: string } | { type: 'file' };

const LIBRARY = '/library';

let waitingFile: File | undefined;

/** Imports a file of games, in the library's sheet. Call it after the router has started. */
export function importFile(file: File): void {
  waitingFile = file;
  router.go(LIBRARY);
}

/** For the library as it opens: the file of `importFile`, once. */
export function takeFileToImport(): File | undefined {
  const file = waitingFile;
  waitingFile = undefined;
  return file;
}

/** The screen that a `chatur://` link opens. The join screen only asks: it connects on a tap. */
function screenOf(link: string): string | undefined {
  const place = /^chatur:\/\/(\w+)/i.exec(link)?.[1]?.toLowerCase();
  if (place === 'join') return `/online/join?link=${encodeURIComponent(link)}`;
  return place === 'memory' ? '/memory' : undefined;
}

function openLink(link: string): void {
  const screen = screenOf(link);
  if (screen) router.reach(screen);
}

/** A blob for each piece, which the web view is free to keep on the disk. */
async function readOpened(): Promise<File> {
  const { invoke } = await import('@tauri-apps/api/core');
  const pieces: Blob[] = [];
  for (;;) {
    const bytes = new Uint8Array(await invoke<ArrayBuffer>('read_opened'));
    if (bytes.length === 0) return new File(pieces, 'opened.pgn');
    pieces.push(new Blob([bytes]));
  }
}

/** The shell gives each only once, so a reload, as for a new language, repeats none. */
async function takeOpened(): Promise<void> {
  try {
    const { invoke } = await import('@tauri-apps/api/core');
    const opened = await invoke<Opened | null>('take_opened');
    if (opened?.type === 'link') openLink(opened.link);
    if (opened?.type === 'file') importFile(await readOpened());
  } catch (error) {
    toast(t('app.notOpened', { cause: messageOf(error) }), { tone: 'error' });
  }
}

/** Call it once, after the router has started. */
export async function followOpened(): Promise<void> {
  if (!inTauri) return;
  const { listen } = await import('@tauri-apps/api/event');
  // The shell reads one file at a time.
  let queue = Promise.resolve();
  const takeNext = (): void => void (queue = queue.then(takeOpened));
  await listen('opened', takeNext);
  takeNext();
}
