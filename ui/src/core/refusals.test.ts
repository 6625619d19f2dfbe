import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import type { RefusalReason } from './generated';
import { startLanguage } from './i18n';
import { explain, serverSentence } from './refusals';

beforeAll(() => void vi.stubGlobal('document', { documentElement: {} }));
afterAll(() => void vi.unstubAllGlobals());

const outOfReach: RefusalReason = {
  key: 'not-allowed',
  cause: { key: 'piece-out-of-reach', piece: { key: 'knight' }, from: 'b1', to: 'b3' },
};

test('a reason within a reason is translated too', async () => {
  await startLanguage('en');
  expect(explain(outOfReach)).toBe('That is not allowed: the knight on b1 cannot move to b3.');
  await startLanguage('th');
  expect(explain(outOfReach)).toMatch(/ม้า.*b1.*b3/);
  expect(explain(outOfReach).replace(/b\d/g, '')).not.toMatch(/[a-z]/i);
});

test.each(['knight', '$& {{cause}}: x', '$t(refusal.knight)', '<b>'])(
  'the text %s stays text',
  async (text) => {
    await startLanguage('en');
    expect(explain({ key: 'typed-move-refused', text, cause: 'os error 13' })).toBe(
      `"${text}" cannot be played: os error 13.`,
    );
  },
);

test("a server's phrase becomes a sentence of the language", async () => {
  const refusal = { code: 'room-full', message: 'reworded', reason: { key: 'room-full' } } as const;
  await startLanguage('en');
  expect(serverSentence(refusal)).toBe('The room is full.');
  await startLanguage('hi');
  expect(serverSentence(refusal)).toMatch(/^[^a-z]+।$/);
});
