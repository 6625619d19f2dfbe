// The bindings, our Kotlin, and the Android project around it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { PROJECT } from '../mobile/android-project.js';
import { BINDINGS, writeBindings } from '../mobile/bindings.js';
import { capture, inRoot, inTarget, run } from '../mobile/run.js';
import {
  androidProjectWithoutSdk,
  buildForHost,
  condaEnv,
  freshFolder,
  frameworkResources,
  fromConda,
  fromDebian,
  jars,
  once,
} from './tools.js';

const bindings = once(writeBindings);
const isAndroid = (jar) => jar.includes('android-all');
const aapt = (...args) => run(fromDebian('aapt2', 'aapt'), args);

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

function tauriKotlin() {
  const query = [
    'metadata',
    '--locked',
    '--format-version',
    '1',
    '--filter-platform',
    'aarch64-linux-android',
  ];
  const { packages } = JSON.parse(capture('cargo', query, { maxBuffer: Infinity }));
  return join(
    dirname(packages.find(({ name }) => name === 'tauri').manifest_path),
    'mobile/android/src/main/java',
  );
}

/** Links our resources and manifest against Android's own, as Gradle would, which writes R.java. */
function linkResources(folder) {
  const [manifest, compiled] = [join(folder, 'AndroidManifest.xml'), join(folder, 'resources.zip')];
  const source = readFileSync(inRoot('android/src/main/AndroidManifest.xml'), 'utf8');
  writeFileSync(manifest, source.replace('<manifest ', '$&package="app.chatur.phone" '));
  aapt('compile', '--dir', inRoot('android/src/main/res'), '-o', compiled);
  const outputs = ['--java', folder, '-o', join(folder, 'resources.apk')];
  aapt(
    'link',
    '-I',
    frameworkResources(),
    '--min-sdk-version',
    '26',
    '--manifest',
    manifest,
    ...outputs,
    compiled,
  );
}

export function kotlinOnAndroid() {
  const folder = freshFolder('kotlin');
  linkResources(folder);
  bindings();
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
  assert.match(read('app/build.gradle.kts'), /applicationId = "app\.chatur\.games"\s+minSdk = 26/);
  const tasks = readdirSync(join(PROJECT, 'buildSrc/src'), { recursive: true });
  const buildTask = read(
    join(
      'buildSrc/src',
      tasks.find((path) => path.endsWith('BuildTask.kt')),
    ),
  );
  assert.match(buildTask, /"""npm"""[^]*listOf\("run", "--", "tauri"/, 'Gradle could not call the CLI back.');
  aapt(
    'compile',
    '--dir',
    join(PROJECT, 'app/src/main/res'),
    '-o',
    join(freshFolder('project'), 'resources.zip'),
  );
}
