// Saving and restoring a backup, on the screen Your data.
import { readFileSync } from 'node:fs';
import { expect, type Phone } from './phone';

export async function saveBackup(phone: Phone) {
  const download = phone.page.waitForEvent('download');
  await phone.button(/^Save a backup/).tap();
  return readFileSync(await (await download).path());
}

export async function restore(phone: Phone, buffer: Buffer, report: string) {
  const chooser = phone.page.waitForEvent('filechooser');
  await phone.button(/^Restore a backup/).tap();
  await (await chooser).setFiles({ name: 'backup.jsonl', mimeType: 'application/octet-stream', buffer });
  await phone.button('Restore').tap();
  await expect(phone.text(report)).toBeVisible();
}
