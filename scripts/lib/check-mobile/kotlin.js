// The bindings, our Kotlin, and the Android project around it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { PROJECT } from '../mobile/android-project.js';
import { BINDINGS, writeBindings } from '../mobile/bindings.js';
import { inRoot, inTarget, run } from '../mobile/run.js';
import { crateFolder } from './crates.js';
import {
  androidProjectWithoutSdk,
  buildForHost,
  condaEnv,
  freshFolder,
  fromConda,
  jars,
  once,
} from './tools.js';

const bindings = once(writeBindings);
const isAndroid = (jar) => jar.includes('android-all');

function kotlinc(classpath, ...args) {
  // The compiler runs too briefly to gain from the JVM's slower, better code generator.
  const env = { ...condaEnv(), JAVA_OPTS: '-Xmx2g -XX:TieredStopAtLevel=1' };
  run(fromConda('kotlinc'), ['-nowarn', '-classpath', classpath.join(delimiter), ...args], { env });
}

export function swiftBindings() {
  bindings();
  const swift = readFileSync(join(BINDINGS.swift, 'ChaturCore.swift'), 'utf8');
  for (const wanted of [
    'func memoryGlance(folder:',
    'var streak:',
    'var best:',
    'var dailyDone:',
    'var correct:',
  ]) {
    assert.ok(swift.includes(wanted), `ChaturCore.swift has no "${wanted}".`);
  }
}

export function kotlinOnJvm() {
  const classpath = jars().filter((jar) => !isAndroid(jar));
  bindings();
  const folder = freshFolder('jvm');
  const program = join(folder, 'program.jar');
  kotlinc(classpath, inRoot('native/check/PlayOnJvm.kt'), BINDINGS.kotlin, '-include-runtime', '-d', program);
  buildForHost();
  // The bindings look for the shell's library, which needs a whole desktop. This is the same core without it.
  const library = [
    `-Djna.library.path=${inTarget('debug/examples')}`,
    '-Duniffi.component.chatur_ffi.libraryOverride=standalone',
  ];
  run(
    fromConda('java'),
    [...library, '-classpath', [program, ...classpath].join(delimiter), 'PlayOnJvmKt', folder],
    {
      env: { LC_ALL: 'C.UTF-8' },
    },
  );
}

const tauriKotlin = () => join(crateFolder('tauri', 'aarch64-linux-android'), 'mobile/android/src/main/java');

/** Stands in for the R class that Gradle writes, so that Kotlin which names a missing resource does not compile. */
function resourceClass() {
  const root = inRoot('android/src/main/res');
  const names = {};
  const add = (type, name) => (names[type] ??= new Set()).add(name.replaceAll('.', '_'));
  for (const path of readdirSync(root, { recursive: true }).filter((path) => path.endsWith('.xml'))) {
    const [type] = dirname(path).split('-');
    const xml = readFileSync(join(root, path), 'utf8');
    if (type !== 'values') add(type, basename(path, '.xml'));
    else for (const [, tag, name] of xml.matchAll(/<(?!item)(\w+) name="([\w.]+)"/g)) add(tag, name);
    for (const [, name] of xml.matchAll(/"@\+id\/(\w+)"/g)) add('id', name);
  }
  const types = Object.entries(names).map(
    ([type, members]) => `object ${type} { ${[...members].map((name) => `val ${name} = 0`).join('; ')} }`,
  );
  return `package app.chatur.phone\nobject R {\n${types.join('\n')}\n}\n`;
}

export function kotlinOnAndroid() {
  const folder = freshFolder('kotlin');
  bindings();
  writeFileSync(join(folder, 'R.kt'), resourceClass());
  writeFileSync(
    join(folder, 'BuildConfig.kt'),
    'package app.tauri\nobject BuildConfig { const val DEBUG = false }\n',
  );
  const sources = [inRoot('android/src/main/kotlin'), tauriKotlin(), inRoot('native/check/androidx'), folder];
  kotlinc(jars(), ...sources, '-jvm-target', '1.8', '-d', join(folder, 'classes'));
}

export function androidProject() {
  androidProjectWithoutSdk();
  const read = (path) => readFileSync(join(PROJECT, path), 'utf8');
  const permissions = read('app/src/main/AndroidManifest.xml').match(/android\.permission\.\w+/g);
  assert.deepEqual(permissions, ['android.permission.INTERNET']);
  const compileSdk = /compileSdk = (\d+)/.exec(read('app/build.gradle.kts'))?.[1];
  assert.ok(Number(compileSdk) >= 36, "The manifest's assetsPaths needs Android 16's SDK.");
  assert.match(read('app/build.gradle.kts'), /applicationId = "app\.chatur\.games"\s+minSdk = 26/);
  const tasks = readdirSync(join(PROJECT, 'buildSrc/src'), { recursive: true });
  const buildTask = read(
    join(
      'buildSrc/src',
      tasks.find((path) => path.endsWith('BuildTask.kt')),
    ),
  );
  assert.match(buildTask, /"""npm"""[^]*listOf\("run", "--", "tauri"/, 'Gradle could not call the CLI back.');
}
