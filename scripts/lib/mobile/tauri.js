// What the Android, iOS and desktop builds share.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { ask, inRoot, inTarget, run } from './run.js';

const workspaceValue = (key) =>
  new RegExp(`^${key} = "(.+)"`, 'm').exec(readFileSync(inRoot('Cargo.toml'), 'utf8'))[1];

export const VERSION = workspaceValue('version');
export const OLDEST_RUST = workspaceValue('rust-version');
export const IDENTIFIER = JSON.parse(readFileSync(inRoot('src-tauri/tauri.conf.json'), 'utf8')).identifier;

export const byVersion = (one, other) => one.localeCompare(other, 'en', { numeric: true });

/** Through npm, because Gradle and Xcode call the CLI back in the way that it was started. */
export function tauri(args, options) {
  run('npm', ['run', '--silent', 'tauri', '--', ...args], options);
}

/** Android takes its version from Tauri's configuration alone, and would otherwise call itself 1.0. */
export function versionOption() {
  mkdirSync(inTarget('mobile'), { recursive: true });
  writeFileSync(inTarget('mobile/version.json'), JSON.stringify({ version: VERSION }));
  return ['--config', inTarget('mobile/version.json')];
}

export function tauriBuild(platform, args, options) {
  tauri([...platform, 'build', '--ci', ...versionOption(), ...args], options);
}

export function rustNeeds(targets) {
  const version = /rustc (\S+)/.exec(ask('rustc', '--version') ?? '')?.[1];
  if (!version || byVersion(version, OLDEST_RUST) < 0) {
    return [[false, `Rust ${OLDEST_RUST} or later, from https://rustup.rs`]];
  }
  const libraries = join(ask('rustc', '--print', 'sysroot').trim(), 'lib/rustlib');
  const missing = targets.filter((target) => !existsSync(join(libraries, target)));
  return [
    [missing.length === 0, `Rust's standard library for phones: rustup target add ${missing.join(' ')}`],
  ];
}

/** The values that follow `--target` or `-t` in options meant for Tauri. */
export function chosenTargets(options) {
  const words = options.flatMap((word) => word.split('='));
  const flagBefore = (index) => words.slice(0, index).findLast((word) => word.startsWith('-'));
  return words.filter(
    (word, index) => !word.startsWith('-') && ['--target', '-t'].includes(flagBefore(index)),
  );
}

/** Copies a finished package to `dist`, and says so. */
export function deliver(path, suffix = '') {
  const delivered = inRoot('dist', `Chatur-${VERSION}${suffix}${extname(path)}`);
  mkdirSync(inRoot('dist'), { recursive: true });
  copyFileSync(path, delivered);
  console.log(`Built ${delivered}`);
}
