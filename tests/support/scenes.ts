// Scenes that no command can set, such as a stacked deck or a round of another day.
import { randomBytes } from 'node:crypto';
import { expect, type Phone } from './phone';

/** Stores one game or round, given as a line of a backup without its `uid`. */
export async function restoreLine(phone: Phone, line: object) {
  const lines = [
    { type: 'chatur-backup', version: 1, made_at: 0 },
    {
      type: 'setting',
      key: 'settings',
      value: JSON.stringify((await phone.call('backup.status', {})).settings),
    },
    { ...line, uid: randomBytes(16).toString('hex') },
    { type: 'end' },
  ];
  const base64 = Buffer.from(lines.map((it) => `${JSON.stringify(it)}\n`).join('')).toString('base64');
  const { games, rounds } = await phone.call('backup.restore', { upload: 1, base64, last: true });
  expect(games + rounds).toBe(1);
}
