// `scripts/mobile start-android`.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { locateTools } from './android.js';
import { awaitHomeScreen } from './home-screen.js';
import { ask, demand, inRoot, run } from './run.js';
import { IDENTIFIER, VERSION } from './tauri.js';

const ON_DEVICE = '/data/local/tmp/chatur-screen';

/** The web view's text is in the accessibility tree. A dump fails while anything moves. */
function readScreen(adb) {
  const dump = `rm -f ${ON_DEVICE}.xml; uiautomator dump ${ON_DEVICE}.xml && cat ${ON_DEVICE}.xml`;
  const labels = (ask(adb, 'shell', dump) ?? '').matchAll(/ (?:text|content-desc)="([^"]+)"/g);
  return [...labels].map(([, label]) => label).join('\n');
}

function photograph(adb) {
  mkdirSync(inRoot('screenshots'), { recursive: true });
  ask(adb, 'shell', 'screencap', '-p', `${ON_DEVICE}.png`);
  ask(adb, 'pull', `${ON_DEVICE}.png`, inRoot('screenshots/android.png'));
}

export function startAndroid([apk = inRoot(`dist/Chatur-${VERSION}.apk`)]) {
  const adb = join(locateTools().ANDROID_HOME, 'platform-tools/adb');
  demand('Starting the Android app', [
    [existsSync(apk), `${apk}, which \`scripts/mobile android\` builds`],
    [ask(adb, 'get-state'), `One running emulator, as ${adb} sees it`],
  ]);
  run(adb, ['install', '-r', apk]);
  run(adb, ['shell', 'am', 'start', '-S', '-W', '-n', `${IDENTIFIER}/.MainActivity`]);
  try {
    awaitHomeScreen({
      isRunning: () => ask(adb, 'shell', 'pidof', IDENTIFIER) !== undefined,
      readScreen: () => readScreen(adb),
    });
  } finally {
    photograph(adb);
  }
  console.log('Chatur is running, with its home screen.');
}
