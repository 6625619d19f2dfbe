// Tauri's generated Android project, with our settings applied.
import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { drawIcons } from './icons.js';
import { edit, inRoot } from './run.js';
import { IDENTIFIER, tauri } from './tauri.js';

export const PROJECT = inRoot('src-tauri/gen/android');

/** Another app's word for a .pgn, where it knows one. */
const PGN_TYPES = ['application/vnd.chess-pgn', 'application/x-chess-pgn'];
/** Where it does not. A pattern never goes back over a dot, so each number of dots in a path needs its own. */
const PGN_PATHS = [1, 2, 3, 4].map((dots) => `${'.*\\\\.'.repeat(dots)}pgn`);

function intentFilter(action, categories, data) {
  const lines = [
    `<action android:name="android.intent.action.${action}" />`,
    ...categories.map((name) => `<category android:name="android.intent.category.${name}" />`),
    ...data.map(([key, value]) => `<data android:${key}="${value}" />`),
  ];
  return ['<intent-filter>', ...lines.map((line) => `    ${line}`), '</intent-filter>'];
}

const CONTENT = ['scheme', 'content'];
const TYPES = PGN_TYPES.map((type) => ['mimeType', type]);
const NAMES = [['host', '*'], ['mimeType', '*/*'], ...PGN_PATHS.map((path) => ['pathPattern', path])];
const FILTERS = [
  ...intentFilter('VIEW', ['DEFAULT', 'BROWSABLE'], [['scheme', 'chatur']]),
  ...intentFilter('VIEW', ['DEFAULT'], [CONTENT, ...TYPES]),
  ...intentFilter('VIEW', ['DEFAULT'], [CONTENT, ...NAMES]),
  ...intentFilter('SEND', ['DEFAULT'], TYPES),
];

/** Tauri's plugins keep the first activity, so no change of settings should make Android build another. */
const CONFIG_CHANGES = [
  'assetsPaths',
  'colorMode',
  'density',
  'fontScale',
  'fontWeightAdjustment',
  'grammaticalGender',
  'layoutDirection',
  'navigation',
  'touchscreen',
];

function withConfigChanges(_, templates) {
  return `android:configChanges="${[...new Set([...templates.split('|'), ...CONFIG_CHANGES])].join('|')}"`;
}

const MANIFEST_CHANGES = [
  // Chatur is not a television app.
  [/^.*(AndroidTV|leanback).*\r?\n/gim, ''],
  // The provider serves photos taken for a file input, which the UI never asks for.
  [/\s*<provider[^]*<\/provider>/, ''],
  [/android:configChanges="([^"]*)"/, withConfigChanges],
  [/android:launchMode=/, 'android:windowSoftInputMode="adjustResize"\n            $&'],
  [/^ *<\/activity>/m, `${FILTERS.map((line) => `            ${line}\n`).join('')}$&`],
];

const ACTIVITY_CHANGES = [
  [/^( *)super\.onCreate\(/m, '$1app.chatur.phone.forgetHandledIntent(this, savedInstanceState)\n$&'],
];

/** So that no other colour flashes before the page is drawn. */
const THEME_CHANGES = [
  [/<\/style>/, '    <item name="android:windowBackground">@color/chatur_page</item>\n    $&'],
];

/** It is made afresh each time, so it cannot drift from the template and the settings here. */
export function generateProject(env) {
  rmSync(PROJECT, { recursive: true, force: true });
  tauri(['android', 'init', '--ci', '--skip-targets-install'], { env });
  const main = join(PROJECT, 'app/src/main');
  edit(join(main, 'AndroidManifest.xml'), MANIFEST_CHANGES);
  edit(join(main, 'java', ...IDENTIFIER.split('.'), 'MainActivity.kt'), ACTIVITY_CHANGES);
  for (const values of ['values', 'values-night'])
    edit(join(main, 'res', values, 'themes.xml'), THEME_CHANGES);
  cpSync(join(drawIcons(), 'android'), join(main, 'res'), { recursive: true });
  appendFileSync(join(PROJECT, 'app/build.gradle.kts'), '\napply(from = "../../../../android/app.gradle")\n');
}
