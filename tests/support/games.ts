// Games for the library to hold.
import type { Phone } from './phone';

/** Imports PGN without the screens, and gives the id of its first game. */
export async function importGames(phone: Phone, pgn: string): Promise<number> {
  const id = await phone.call('library.importStart', {});
  await phone.call('library.importChunk', { id, base64: Buffer.from(pgn).toString('base64') });
  const { firstGame, problems, failure } = await phone.call('library.importFinish', { id, cancelled: false });
  if (firstGame === null) throw new Error(`No game was imported: ${failure ?? JSON.stringify(problems)}`);
  return firstGame;
}

/** Chooses a file in the import sheet. */
export async function openFile(phone: Phone, buffer: Buffer) {
  const chooser = phone.page.waitForEvent('filechooser');
  await phone.button('Open a file').tap();
  await (await chooser).setFiles({ name: 'games.pgn', mimeType: 'application/octet-stream', buffer });
}

export function manyGames(count: number): string {
  const game = (number: number) => `[White "Player ${number}"]\n\n1. e4 e5 2. Nf3 1-0\n\n`;
  return Array.from({ length: count }, (_, index) => game(index + 1)).join('');
}

export function clipboard(phone: Phone): Promise<string> {
  return phone.page.evaluate(() => navigator.clipboard.readText());
}
