// Files and the clipboard, through Tauri's plugins in the app and through the browser elsewhere.
import { inTauri } from './transport';

/** About 16 MB. A usual file takes one write, as not every place on a phone can be appended to. */
const PARTS_A_WRITE = 32;

export async function copyText(text: string): Promise<void> {
  if (!inTauri) return navigator.clipboard.writeText(text);
  await (await import('@tauri-apps/plugin-clipboard-manager')).writeText(text);
}

export async function pasteText(): Promise<string> {
  if (!inTauri) return navigator.clipboard.readText();
  return (await import('@tauri-apps/plugin-clipboard-manager')).readText();
}

/** Asks for a file, and gives `undefined` if the player chooses none. Call it from a tap. */
export function pickFile(): Promise<File | undefined> {
  // No filter by type: phones know no type for .pgn, and would grey such files out.
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}

/** A file's bytes as a command takes them, so that the core decides their encoding. */
export function toBase64(file: Blob): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(',').pop() ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([file]));
  });
}

/**
 * Saves text as UTF-8, and says whether the player went through with it. It comes in parts, because a large
 * backup is longer than one string can be.
 */
export async function saveFile(name: string, parts: string[]): Promise<boolean> {
  if (inTauri) {
    const path = await (await import('@tauri-apps/plugin-dialog')).save({ defaultPath: name });
    if (!path) return false;
    const { writeTextFile } = await import('@tauri-apps/plugin-fs');
    for (let done = 0; done < parts.length; done += PARTS_A_WRITE)
      await writeTextFile(path, parts.slice(done, done + PARTS_A_WRITE).join(''), { append: done > 0 });
    return true;
  }
  const href = URL.createObjectURL(new Blob(parts));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}
