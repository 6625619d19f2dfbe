// The release workflow's verdict on a started app, with made-up screens in place of an emulator's.
import assert from 'node:assert/strict';
import { awaitHomeScreen } from '../mobile/home-screen.js';

const HOME = 'Chatur\nChess\nMakruk\nCard chess\nMemory\nPlay with others';

function judge(screens, { isRunning = true, patienceMs = 0 } = {}) {
  awaitHomeScreen({ isRunning: () => isRunning, readScreen: () => screens.shift(), patienceMs, pauseMs: 0 });
}

export function startVerdict() {
  judge([undefined, 'Chatur', HOME], { patienceMs: 10_000 });
  assert.throws(() => judge([HOME], { isRunning: false }), /is not running/);
  assert.throws(() => judge([undefined]), /not with its home screen[^]*\(nothing\)/);
  assert.throws(() => judge(['Chatur could not start']), /not with its home screen[^]*could not start/);
}
