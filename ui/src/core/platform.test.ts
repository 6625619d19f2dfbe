import { expect, test, vi } from 'vitest';
import { saveFile } from './platform';

const disk = vi.hoisted(() => ({ text: 'an older file', longestWrite: 0 }));
vi.mock('./transport', () => ({ inTauri: true }));
vi.mock('@tauri-apps/plugin-dialog', () => ({ save: async () => 'backup.jsonl' }));
vi.mock('@tauri-apps/plugin-fs', () => ({
  writeTextFile: async (_: string, text: string, { append }: { append: boolean }) => {
    disk.text = append ? disk.text + text : text;
    disk.longestWrite = Math.max(disk.longestWrite, text.length);
  },
}));

test('a file of many parts replaces the old one whole, and is never one string', async () => {
  const parts = Array.from({ length: 100 }, (_, index) => `part ${index}\n`);
  expect(await saveFile('backup.jsonl', parts)).toBe(true);
  expect(disk.text).toBe(parts.join(''));
  expect(disk.longestWrite).toBeLessThan(disk.text.length / 2);
});
