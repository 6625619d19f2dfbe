// Picking a file, and the clipboard: through Tauri's plugin in the app, and through the browser elsewhere.
import { inTauri } from './transport';

export async function copyText(text: string): Promise<void> {
  if (!inTauri) return navigator.clipboard.writeText(text);
  await (await import('@tauri-apps/plugin-clipboard-manager')).writeText(text);
}

export async function pasteText(): Promise<string> {
  if (!inTauri) return navigator.clipboard.readText();
  return (await import('@tauri-apps/plugin-clipboard-manager')).readText();
}

let fileInput: HTMLInputElement | undefined;

/** Asks for a file, and gives `undefined` if the player chooses none. Call it from a tap. */
export function pickFile(): Promise<File | undefined> {
  // An older web view tells of no cancel, so its last input may still be there.
  fileInput?.remove();
  // No filter by type: phones know no type for .pgn, and would grey such files out.
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  // WebKit may collect an input that is not in the page while its picker is open.
  fileInput = document.body.appendChild(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0]);
      input.remove();
    };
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

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
}
