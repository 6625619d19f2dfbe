import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import type { CardsAdvice, CardsView } from '../core/generated';
import { startLanguage } from '../core/i18n';
import { adviceNote, playableTip } from './words';

vi.mock('../core/settings.svelte', () => ({ settings: { current: {} } }));
beforeAll(async () => {
  vi.stubGlobal('document', { documentElement: {} });
  await startLanguage('en');
});
afterAll(() => void vi.unstubAllGlobals());

const advice: CardsAdvice = {
  best: { move: 'c1c7', role: 'queen', purpose: { type: 'likely-mate' }, needs: 'queen' },
  otherwise: { move: 'g1f3', role: 'knight', purpose: { type: 'waits' }, needs: null },
};
const offering = (...moves: string[]) => ({ choices: moves.map((move) => ({ move })) }) as CardsView;

test('advice leads with a move that the hand can pay for', () => {
  expect(playableTip(advice, offering('g1f3', 'c1c7'))).toBe(advice.best);
  expect(playableTip(advice, offering('g1f3'))).toBe(advice.otherwise);
  expect(adviceNote('red', advice, offering('g1f3'))).toMatchObject({
    title: 'Red advises: Knight g1 to f3',
    text: 'It’s the safest move. With a queen card: Queen c1 to c7.',
  });
  expect(playableTip(advice, offering('b1a1'))).toBeUndefined();
});
