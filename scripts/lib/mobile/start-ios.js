// `scripts/mobile start-ios`.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { awaitHomeScreen } from './home-screen.js';
import { PROJECT } from './ios.js';
import { ask, capture, demand, inRoot, inTarget, Problem, run } from './run.js';
import { byVersion, IDENTIFIER } from './tauri.js';

const PICTURE = inRoot('screenshots/ios.png');

/** On the newest iOS, as each release is stricter about how an app starts. */
function newestIphone() {
  const { devices } = JSON.parse(capture('xcrun', ['simctl', 'list', 'devices', 'available', '--json']));
  const systems = Object.keys(devices).filter((name) => name.includes('.iOS-'));
  const oldestFirst = systems.sort(byVersion).flatMap((system) => devices[system]);
  return oldestFirst.findLast(({ name }) => name.startsWith('iPhone'))?.udid;
}

/** The simulator's tools give no access to an app's text, so a picture of it is read. */
function buildReader() {
  const reader = inTarget('mobile/read-picture');
  mkdirSync(inTarget('mobile'), { recursive: true });
  run('xcrun', ['--sdk', 'macosx', 'swiftc', inRoot('native/check/ReadPicture.swift'), '-o', reader]);
  return reader;
}

export function startIos([app = join(PROJECT, 'build/arm64-sim/Chatur.app')]) {
  if (process.platform !== 'darwin') throw new Problem('The iOS simulator needs a Mac with Xcode.');
  const phone = newestIphone();
  demand('Starting the iOS app', [
    [existsSync(app), `${app}, which \`scripts/mobile ios --target aarch64-sim\` builds`],
    [phone, "An iPhone simulator, from Xcode's settings"],
  ]);
  const reader = buildReader();
  mkdirSync(inRoot('screenshots'), { recursive: true });
  run('xcrun', ['simctl', 'bootstatus', phone, '-b']);
  run('xcrun', ['simctl', 'install', phone, app]);
  // It answers "IDENTIFIER: PID", and a simulator's processes are the Mac's own.
  const launched = capture('xcrun', ['simctl', 'launch', '--terminate-running-process', phone, IDENTIFIER]);
  const processId = launched.trim().split(' ').at(-1);
  awaitHomeScreen({
    isRunning: () => ask('ps', '-p', processId) !== undefined,
    readScreen: () => {
      const isTaken = ask('xcrun', 'simctl', 'io', phone, 'screenshot', PICTURE) !== undefined;
      return isTaken ? capture(reader, [PICTURE]) : undefined;
    },
  });
  console.log('Chatur is running, with its home screen.');
}
