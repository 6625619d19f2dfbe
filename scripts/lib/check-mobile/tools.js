// Finds or installs the checks' tools. All but Debian's packages go under target/mobile.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { generateProject } from '../mobile/android-project.js';
import { ask, buildTargets, inRoot, inTarget, Problem, run } from '../mobile/run.js';

/** This machine lacks something that a check needs, and it could not be installed. */
export class Unavailable extends Problem {}

/** The oldest Rust that Chatur supports, so these checks hold that promise too. */
export const RUST = '1.93.1';
const RUST_TARGETS = [
  'aarch64-apple-ios',
  'aarch64-linux-android',
  'aarch64-unknown-linux-gnu',
  'wasm32-unknown-unknown',
];
const CONDA_PACKAGES = [
  `rust=${RUST}`,
  ...RUST_TARGETS.map((target) => `rust-std-${target}=${RUST}`),
  // The version in Tauri's Gradle template.
  'kotlin=2.2',
  'actionlint',
];

export function once(work) {
  let result;
  return () => (result ??= { value: work() }).value;
}

export function freshFolder(name) {
  const folder = inTarget('mobile', name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

const onPath = (program) =>
  process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, program)));

/** Installs conda-forge's packages under `prefix`. Gives their programs' folder, or `undefined` without micromamba. */
export function installFromConda(prefix, packages) {
  if (!onPath('micromamba')) return undefined;
  const verb = existsSync(join(prefix, 'conda-meta')) ? 'install' : 'create';
  const from = ['--override-channels', '--channel', 'conda-forge'];
  run('micromamba', [verb, '--yes', '--quiet', '--prefix', prefix, ...from, ...packages]);
  return join(prefix, 'bin');
}

const condaPrograms = once(() => installFromConda(inTarget('mobile/tools'), CONDA_PACKAGES));

/** What activating the environment would set. kotlinc finds itself and Java by these. */
export function condaEnv() {
  const programs = condaPrograms();
  if (!programs) return {};
  return { CONDA_PREFIX: dirname(programs), PATH: [programs, process.env.PATH].join(delimiter) };
}

export function fromConda(program) {
  if (condaPrograms()) return join(condaPrograms(), program);
  if (onPath(program)) return program;
  throw new Unavailable(`It needs ${program} on the PATH, or micromamba to install it.`);
}

const asRoot = (...command) => (process.getuid() === 0 ? command : ['sudo', '--non-interactive', ...command]);
const updateApt = once(() => ask(...asRoot('apt-get', 'update')));

export function fromDebian(program, ...packages) {
  if (!onPath(program) && onPath('apt-get')) {
    console.log(`Installing ${packages.join(' ')}`);
    updateApt();
    ask(...asRoot('apt-get', 'install', '--yes', '-qq', '--no-install-recommends', ...packages));
  }
  if (!onPath(program))
    throw new Unavailable(`It needs ${program}. On Debian: apt install ${packages.join(' ')}`);
  return program;
}

/** A cargo that can build for `target`, and the variables to run it with. */
export function cargoFor(target) {
  const env = { CARGO_TARGET_DIR: inTarget('mobile/cargo'), CARGO_INCREMENTAL: '0' };
  if (condaPrograms()) {
    return {
      cargo: fromConda('cargo'),
      env: { ...env, RUSTC: fromConda('rustc'), RUSTDOC: fromConda('rustdoc') },
    };
  }
  if (ask('rustup', 'target', 'add', target) !== undefined) return { cargo: 'cargo', env };
  throw new Unavailable(`It needs Rust's library for ${target}, through rustup or micromamba.`);
}

const maven = (...args) =>
  run(fromDebian('mvn', 'maven'), [
    '--batch-mode',
    '--quiet',
    '--file',
    inRoot('native/check/pom.xml'),
    ...args,
  ]);

export const jars = once(() => {
  const folder = freshFolder('jars');
  maven('dependency:copy-dependencies', `-DoutputDirectory=${folder}`);
  return readdirSync(folder).map((name) => join(folder, name));
});

export const buildForHost = once(() => buildTargets('--bin', 'chatur', '--example', 'standalone'));

/** Generating the project runs nothing from the SDK or the NDK, so empty folders stand in for them. */
export const androidProjectWithoutSdk = once(() => {
  const sdk = freshFolder('empty-sdk');
  const ndk = join(sdk, 'ndk');
  mkdirSync(ndk);
  writeFileSync(join(ndk, 'source.properties'), 'Pkg.Revision = 29.0.0\n');
  generateProject({ ANDROID_HOME: sdk, NDK_HOME: ndk });
});
