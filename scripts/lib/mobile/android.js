// `scripts/mobile android`.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { generateProject, PROJECT } from './android-project.js';
import { writeBindings } from './bindings.js';
import { ask, demand } from './run.js';
import { byVersion, chosenTargets, deliver, rustNeeds, tauriBuild } from './tauri.js';

const RUST_TARGETS = {
  aarch64: 'aarch64-linux-android',
  armv7: 'armv7-linux-androideabi',
  i686: 'i686-linux-android',
  x86_64: 'x86_64-linux-android',
};
/** Every phone, and the emulator. No phone with Android 8 needs i686. */
const DEFAULT_TARGETS = ['aarch64', 'armv7', 'x86_64'];
const OLDEST_JAVA = 17;

const { env } = process;

/** Where Android Studio puts the SDK and its own Java. */
const STUDIO = {
  darwin: [
    join(homedir(), 'Library/Android/sdk'),
    '/Applications/Android Studio.app/Contents/jbr/Contents/Home',
  ],
  win32: [join(homedir(), 'AppData/Local/Android/Sdk'), 'C:/Program Files/Android/Android Studio/jbr'],
}[process.platform] ?? [join(homedir(), 'Android/Sdk'), '/opt/android-studio/jbr'];

function newestIn(folder) {
  const newest = existsSync(folder) && readdirSync(folder).sort(byVersion).at(-1);
  return newest ? join(folder, newest) : '';
}

/** The variables that Tauri and Gradle read, filled in where the tools are in their usual places. */
export function locateTools() {
  const sdk = resolve(env.ANDROID_HOME || env.ANDROID_SDK_ROOT || STUDIO[0]);
  return {
    ANDROID_HOME: sdk,
    NDK_HOME: env.NDK_HOME || newestIn(join(sdk, 'ndk')) || env.ANDROID_NDK_HOME || '',
    JAVA_HOME: env.JAVA_HOME || (existsSync(STUDIO[1]) ? STUDIO[1] : undefined),
    ANDROID_KEYSTORE: env.ANDROID_KEYSTORE ? resolve(env.ANDROID_KEYSTORE) : undefined,
  };
}

function toolNeeds({ ANDROID_HOME: sdk, NDK_HOME: ndk, JAVA_HOME: java }) {
  const javac = /javac (\d+)/.exec(ask(java ? join(java, 'bin/javac') : 'javac', '-version') ?? '');
  const sdkNeed = existsSync(sdk)
    ? [
        existsSync(join(sdk, 'licenses')),
        `The SDK's licences accepted, so that Gradle can add to it: sdkmanager --licenses`,
      ]
    : [false, `The Android SDK, which is not in ${sdk}. Install Android Studio, or set ANDROID_HOME`];
  return [
    [
      Number(javac?.[1]) >= OLDEST_JAVA,
      `A JDK, version ${OLDEST_JAVA} or later, on the PATH or in JAVA_HOME`,
    ],
    sdkNeed,
    [
      ndk && existsSync(join(ndk, 'source.properties')),
      'The NDK: add "NDK (Side by side)" in the SDK Manager, or set NDK_HOME',
    ],
  ];
}

function signingNeeds({ ANDROID_KEYSTORE: keystore }) {
  const companions = ['ANDROID_KEYSTORE_PASSWORD', 'ANDROID_KEY_ALIAS'];
  if (!keystore) {
    return companions.map((name) => [
      !env[name],
      `ANDROID_KEYSTORE, the keystore's path, since ${name} is set`,
    ]);
  }
  return [
    [existsSync(keystore), `The keystore that ANDROID_KEYSTORE names: there is no ${keystore}`],
    ...companions.map((name) => [env[name], `${name}, since ANDROID_KEYSTORE is set`]),
  ];
}

function deliverPackages() {
  const outputs = join(PROJECT, 'app/build/outputs');
  const files = existsSync(outputs) ? readdirSync(outputs, { recursive: true }) : [];
  for (const file of files.filter((name) => /\.(apk|aab)$/.test(name))) {
    // Such as app-universal-release.apk, or app-arm64-debug.apk.
    deliver(join(outputs, file), basename(file).replace(/^app|-universal|-release|\.\w+$/g, ''));
  }
}

export function buildAndroid(options) {
  const chosen = chosenTargets(options);
  const targets = chosen.length > 0 ? chosen : DEFAULT_TARGETS;
  const tools = locateTools();
  demand('An Android build', [
    ...rustNeeds(targets.flatMap((target) => RUST_TARGETS[target] ?? [])),
    ...toolNeeds(tools),
    ...signingNeeds(tools),
  ]);
  writeBindings();
  generateProject(tools);
  tauriBuild(['android'], chosen.length > 0 ? options : ['--target', ...targets, ...options], { env: tools });
  deliverPackages();
  if (!tools.ANDROID_KEYSTORE) {
    console.log(
      'ANDROID_KEYSTORE is not set, so the debug key signed this. It installs, but no store takes it.',
    );
  }
}
