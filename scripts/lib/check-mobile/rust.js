// The Rust code, built for phones' processors and systems.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from '../mobile/android-project.js';
import { capture, inTarget, run } from '../mobile/run.js';
import { IDENTIFIER } from '../mobile/tauri.js';
import { androidProjectWithoutSdk, buildForHost, cargoFor, fromDebian, Unavailable } from './tools.js';

const ARM = 'aarch64-unknown-linux-gnu';

/** Without default features no C is compiled, for which there is no compiler here. */
function typeCheck(target, extraEnv) {
  const { cargo, env } = cargoFor(target);
  const shell = ['--package', 'chatur-shell', '--lib', '--no-default-features'];
  run(cargo, ['check', '--locked', ...shell, '--target', target], { env: { ...env, ...extraEnv } });
}

/** With the variables that Tauri's CLI sets, the build scripts also complete the Gradle project. */
export function typesForAndroid() {
  androidProjectWithoutSdk();
  const generated = join(PROJECT, 'app/src/main/java', ...IDENTIFIER.split('.'), 'generated');
  mkdirSync(generated, { recursive: true });
  typeCheck('aarch64-linux-android', {
    TAURI_ANDROID_PACKAGE_UNESCAPED: IDENTIFIER,
    TAURI_ANDROID_PROJECT_PATH: PROJECT,
    WRY_ANDROID_KOTLIN_FILES_OUT_DIR: generated,
    WRY_ANDROID_LIBRARY: 'chatur_shell_lib',
    WRY_ANDROID_PACKAGE: IDENTIFIER,
  });
  const modules = readFileSync(join(PROJECT, 'tauri.settings.gradle'), 'utf8');
  const ours = /':tauri-plugin-phone'\)\.projectDir = new File\("(.+)"\)/.exec(modules)?.[1];
  assert.ok(ours && existsSync(join(ours, 'build.gradle.kts')), 'Gradle would not find our plugin.');
  const manifest = readFileSync(join(PROJECT, 'app/src/main/AndroidManifest.xml'), 'utf8');
  assert.equal(manifest.match(/android:scheme="chatur"/g)?.length, 1, 'chatur:// links need one filter.');
}

/** DOCS_RS has the build scripts skip their Objective-C and Swift. */
export const typesForIos = () => typeCheck('aarch64-apple-ios', { DOCS_RS: '1' });

export function typesForWasm() {
  const target = 'wasm32-unknown-unknown';
  const { cargo, env } = cargoFor(target);
  const core = ['--locked', '--package', 'chatur-app', '--no-default-features', '--target', target];
  run(cargo, ['check', ...core], { env });
  const tree = capture(cargo, ['tree', ...core, '--edges', 'normal', '--prefix', 'none'], { env });
  assert.match(tree, /^chatur-protocol /m, 'The list of dependencies could not be read.');
  assert.equal(
    /^(chatur-server|axum|mio) /m.exec(tree)?.[1],
    undefined,
    'The offline core needs the server.',
  );
}

function onArm(runner, args) {
  if (process.platform !== 'linux') throw new Unavailable('qemu runs Linux programs only on Linux.');
  const compiler = fromDebian('aarch64-linux-gnu-gcc', 'gcc-aarch64-linux-gnu', 'libc6-dev-arm64-cross');
  const { cargo, env } = cargoFor(ARM);
  const cross = {
    CC_aarch64_unknown_linux_gnu: compiler,
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER: compiler,
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER: fromDebian('qemu-aarch64', 'qemu-user'),
    QEMU_LD_PREFIX: '/usr/aarch64-linux-gnu',
    // A processor of phones, which qemu imitates far faster than its default with every extension.
    QEMU_CPU: 'cortex-a72',
  };
  return runner(cargo, [args[0], '--locked', '--target', ARM, ...args.slice(1)], {
    env: { ...env, ...cross },
  });
}

export const rulesOnArm = () => onArm(run, ['test', '--package', 'chatur-rules', '--tests', '--', '--quiet']);

export function neonOnArm() {
  const output = onArm(capture, ['test', '--package', 'chatur-engine', '--lib', '--', 'vector']);
  console.log(output.trim());
  assert.match(output, /ok\. [1-9]\d* passed/, 'No test of the vector code ran.');
}

/** The same count shows that the search and its vector code behave alike on both processors. */
export function benchOnArm() {
  const bench = ['bench', '--depth', '8'];
  const nodes = (output) => {
    console.log(output.trim());
    return [...output.matchAll(/(\d+) nodes/g)].map((match) => match[1]);
  };
  const onPhone = nodes(onArm(capture, ['run', '--package', 'chatur', '--', ...bench]));
  assert.ok(onPhone.length > 0, '`chatur bench` printed no node count.');
  buildForHost();
  assert.deepEqual(onPhone, nodes(capture(inTarget('debug/chatur'), bench)), 'The node counts differ.');
}
