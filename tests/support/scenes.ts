// Scenes that no command can set, such as a stacked deck or a round of another day.
import { randomBytes } from 'node:crypto';
import { expect, type Phone } from './phone';

/** Restores a backup of these lines, and keeps the settings. */
export async function restoreLines(phone: Phone, ...lines: object[]) {
  const value = JSON.stringify((await phone.call('backup.status', {})).settings);
  const start = [
    { type: 'chatur-backup', version: 1, made_at: 0 },
    { type: 'setting', key: 'settings', value },
  ];
  const text = [...start, ...lines, { type: 'end' }].map((line) => `${JSON.stringify(line)}\n`).join('');
  return phone.call('backup.restore', {
    upload: 1,
    base64: Buffer.from(text).toString('base64'),
    last: true,
  });
}

/** Stores one game or round, given as a line of a backup without its `uid`. */
export async function restoreLine(phone: Phone, line: object) {
  const { games, rounds } = await restoreLines(phone, { ...line, uid: randomBytes(16).toString('hex') });
  expect(games + rounds).toBe(1);
}
