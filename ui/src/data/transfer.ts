// A backup on its way to or from a file, in parts, so that neither holds up the core for long.
import type { BackupReport } from '../core/generated';
import { toBase64 } from '../core/platform';
import { saveFile } from '../core/saving';
import { settings } from '../core/settings.svelte';
import { call } from '../core/transport';

const CHUNK_BYTES = 512 * 1024;

/** Says whether the player went through with it. */
export async function saveBackup(): Promise<boolean> {
  const name = `chatur-backup-${new Date().toISOString().slice(0, 10)}.jsonl`;
  return (await saveFile(name, { type: 'backup' })).saved;
}

/** Restoring only adds, so it can be stopped anywhere. */
export async function restoreFile(
  file: Blob,
  cancel: AbortSignal,
  onprogress: (share: number) => void,
): Promise<BackupReport> {
  const upload = Math.floor(Math.random() * 2 ** 32);
  for (let sent = 0; ; sent += CHUNK_BYTES) {
    const last = sent + CHUNK_BYTES >= file.size;
    const base64 = await toBase64(file.slice(sent, sent + CHUNK_BYTES));
    const report = await call('backup.restore', { upload, base64, last });
    if (last || cancel.aborted) return report;
    onprogress(sent / file.size);
  }
}

/** Takes up the restored settings. A change of language needs a fresh start. */
export async function adoptRestoredSettings(): Promise<void> {
  const { language } = settings.current;
  settings.adopt((await call('backup.status', {})).settings);
  if (settings.current.language !== language) location.reload();
}
