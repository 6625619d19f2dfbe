// `scripts/mobile ios`.
import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { drawIcons } from './icons.js';
import { ask, demand, inRoot, Problem, run } from './run.js';
import { chosenTargets, deliver, rustNeeds, tauri, tauriBuild, versionOption } from './tauri.js';

export const PROJECT = inRoot('src-tauri/gen/apple');
const RUST_TARGETS = {
  aarch64: 'aarch64-apple-ios',
  'aarch64-sim': 'aarch64-apple-ios-sim',
  x86_64: 'x86_64-apple-ios',
};

/** Tauri's two ways to sign. Each needs all of its variables, and the team. */
const SIGNING = [
  ['APPLE_API_KEY', 'APPLE_API_ISSUER', 'APPLE_API_KEY_PATH'],
  ['IOS_CERTIFICATE', 'IOS_CERTIFICATE_PASSWORD', 'IOS_MOBILE_PROVISION'],
];
const TEAM = 'APPLE_DEVELOPMENT_TEAM';

const { env } = process;

function signingNeeds() {
  return SIGNING.flatMap((names) => {
    const given = names.find((name) => env[name]);
    return given ? [...names, TEAM].map((name) => [env[name], `${name}, since ${given} is set`]) : [];
  });
}

function toolNeeds() {
  return [
    [
      ask('xcrun', '--sdk', 'iphoneos', '--show-sdk-path'),
      'Xcode with its iOS platform, chosen by xcode-select',
    ],
    [ask('xcodegen', '--version'), 'XcodeGen: brew install xcodegen'],
    [ask('pod', '--version'), 'CocoaPods: brew install cocoapods'],
    [ask('which', 'idevicesyslog'), 'libimobiledevice: brew install libimobiledevice'],
  ];
}

/** An existing project is kept, since the widget is added to it in Xcode. */
function generateProject() {
  if (existsSync(PROJECT)) return;
  try {
    tauri(['ios', 'init', '--ci', '--skip-targets-install', ...versionOption()]);
    // Tauri merges Info.plist by itself. The translations and the privacy manifest must join the project.
    const app = readdirSync(PROJECT).find((name) => name.endsWith('_iOS'));
    cpSync(inRoot('ios/app'), join(PROJECT, app), {
      recursive: true,
      filter: (path) => !path.endsWith('.plist'),
    });
    run('xcodegen', ['generate', '--spec', join(PROJECT, 'project.yml')]);
  } catch (error) {
    rmSync(PROJECT, { recursive: true, force: true });
    throw error;
  }
}

export function buildIos(options) {
  if (process.platform !== 'darwin') throw new Problem('An iOS build needs a Mac with Xcode.');
  // GitHub passes an unset secret as an empty string, which Tauri would take for a value.
  for (const name of [...SIGNING.flat(), TEAM]) if (!env[name]) Reflect.deleteProperty(env, name);
  const chosen = chosenTargets(options);
  const targets = (chosen.length > 0 ? chosen : ['aarch64']).flatMap((target) => RUST_TARGETS[target] ?? []);
  demand('An iOS build', [...rustNeeds(targets), ...toolNeeds(), ...signingNeeds()]);

  generateProject();
  cpSync(join(drawIcons(), 'ios'), join(PROJECT, 'Assets.xcassets/AppIcon.appiconset'), { recursive: true });
  const ipa = join(PROJECT, 'build/arm64/Chatur.ipa');
  rmSync(ipa, { force: true });
  const unsigned = !env[TEAM] && !options.includes('--no-sign');
  tauriBuild(['ios'], unsigned ? ['--no-sign', ...options] : options);
  if (existsSync(ipa)) deliver(ipa, env[TEAM] ? '' : '-unsigned');
  if (unsigned)
    console.log(`${TEAM} is not set, so this is unsigned. A phone takes it only once it is signed.`);
}
