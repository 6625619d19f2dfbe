// Waits until an app that has just been started shows its home screen.
import { readFileSync } from 'node:fs';
import { inRoot, Problem } from './run.js';

/** An emulator without a graphics card is slow to start a web view. */
const PATIENCE_MS = 180_000;
const PAUSE_MS = 3000;

const english = (file) => JSON.parse(readFileSync(inRoot('ui/src/locales/en', file), 'utf8'));

/** Home draws these only once the core has opened its data and listed the games. */
function homeWords() {
  const messages = { ...english('app.json'), ...english('home.json') };
  return ['kind.makruk', 'kind.cards', 'home.online'].map((key) => messages[key]);
}

const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** `readScreen` gives the screen's text, or `undefined` if it cannot be read yet. */
export function awaitHomeScreen({ isRunning, readScreen, patienceMs = PATIENCE_MS, pauseMs = PAUSE_MS }) {
  const deadline = Date.now() + patienceMs;
  const words = homeWords();
  for (;;) {
    const text = readScreen() ?? '';
    // The pause comes between the two, so that an app which ends just after drawing fails too.
    sleep(pauseMs);
    if (!isRunning()) throw new Problem('Chatur is not running: it ended as it started.');
    if (words.every((word) => text.includes(word))) return;
    if (Date.now() >= deadline) {
      throw new Problem(
        `Chatur is running, but not with its home screen. The screen says:\n${text || '(nothing)'}`,
      );
    }
  }
}
