// Tauri's generated Android project, with our settings applied.
import { appendFileSync, cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { drawIcons } from './icons.js';
import { edit, inRoot } from './run.js';
import { tauri } from './tauri.js';

export const PROJECT = inRoot('src-tauri/gen/android');

// The deep-link plugin writes this block only when Cargo rebuilds it, which a fresh project does not cause.
// With its markers, the plugin replaces ours when it does.
const MARKER = '<!-- DEEP LINK PLUGIN. AUTO-GENERATED. DO NOT REMOVE. -->';
const LINK_FILTER = `    ${MARKER}
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="chatur" />
            </intent-filter>
            ${MARKER}
        </activity>`;

const MANIFEST_CHANGES = [
  // Chatur is not a television app.
  [/^.*(AndroidTV|leanback).*\r?\n/gim, ''],
  // The provider serves photos taken for a file input, which the UI never asks for.
  [/\s*<provider[^]*<\/provider>/, ''],
  // Tauri's plugins keep the first activity, so no change of settings should make Android build another.
  [/android:configChanges="/, '$&density|fontScale|layoutDirection|navigation|touchscreen|'],
  [/android:launchMode=/, 'android:windowSoftInputMode="adjustResize"\n            $&'],
  [/<\/activity>/, LINK_FILTER],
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
  for (const values of ['values', 'values-night'])
    edit(join(main, 'res', values, 'themes.xml'), THEME_CHANGES);
  cpSync(join(drawIcons(), 'android'), join(main, 'res'), { recursive: true });
  appendFileSync(join(PROJECT, 'app/build.gradle.kts'), '\napply(from = "../../../../android/app.gradle")\n');
}
