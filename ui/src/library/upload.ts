import type { LibraryImportOptions, LibraryImportReport } from '../core/generated';
import { toBase64 } from '../core/platform';
import { call } from '../core/transport';

/** About 400 games: small enough for a lively progress bar and a prompt cancel. */
const CHUNK_BYTES = 256 * 1024;

/** Sends a file to the core piece by piece, so that neither side ever holds all of it. */
export async function upload(
  file: Blob,
  options: LibraryImportOptions,
  cancel: AbortSignal,
  onprogress: (share: number) => void,
): Promise<LibraryImportReport> {
  const id = await call('library.importStart', options);
  try {
    for (let sent = 0; sent < file.size && !cancel.aborted; sent += CHUNK_BYTES) {
      onprogress(sent / file.size);
      const base64 = await toBase64(file.slice(sent, sent + CHUNK_BYTES));
      if (!(await call('library.importChunk', { id, base64 }))) break;
    }
  } catch (error) {
    await call('library.importFinish', { id, cancelled: true }).catch(() => undefined);
    throw error;
  }
  return call('library.importFinish', { id, cancelled: cancel.aborted });
}
