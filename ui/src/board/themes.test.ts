import { expect, test, vi } from 'vitest';
import { BOARDS } from './themes';

vi.mock('../core/settings.svelte', () => ({ settings: { current: {} } }));

/** By WCAG's formula, under the dark theme's 20% of shade. */
function dimmedLuminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map(
    (at) => (0.8 * parseInt(hex.slice(at, at + 2), 16)) / 255,
  );
  const linear = (value: number) => ((value + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

test('a piece’s edge stands out from every square of every board, even dimmed', () => {
  const EDGE = 0.011;
  const squares = [
    ...Object.values(BOARDS.chess).flatMap(({ ground, pattern }) => [ground, pattern]),
    ...Object.values(BOARDS.makruk).map(({ ground }) => ground),
  ];
  expect(squares.filter((square) => (dimmedLuminance(square) + 0.05) / (EDGE + 0.05) < 3)).toEqual([]);
});
