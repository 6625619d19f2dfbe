// What no compiler checks: names and texts that several languages must spell alike.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot, run } from '../mobile/run.js';
import { crateFolder } from './crates.js';
import { fromConda } from './tools.js';

const LANGUAGES = ['en', 'es', 'fil', 'hi', 'hr', 'th'];

const read = (path) => readFileSync(inRoot(path), 'utf8');
const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))].sort();
const placeholders = (text) => found(text, /(%(?:\d\$)?d)/g);

/** Each file, how it names a command, and those that it has for the shell alone, which name a path. */
const COMMAND_LISTS = [
  ['native/plugin/build.rs', /"([a-z]+_[a-z_]+)"/g, []],
  ['src-tauri/capabilities/phone.json', /"phone:allow-([a-z-]+)"/g, []],
  ['android/src/main/kotlin/PhonePlugin.kt', /@Command\s+fun (\w+)/g, ['copyOpened', 'saveFile']],
  ['ios/Sources/PhonePlugin.swift', /@objc public func (\w+)\(_ invoke/g, ['saveFile']],
];

function commandsAgree() {
  const plain = (names) => names.map((name) => name.replace(/[-_]/g, '').toLowerCase()).sort();
  const called = found(
    read('ui/src/core/native.ts') + read('ui/src/core/awake.ts'),
    /(?<!\.)(?:send|request)\('(\w+)'/g,
  );
  for (const [path, pattern, shells] of COMMAND_LISTS) {
    assert.deepEqual(
      plain(found(read(path), pattern)),
      plain([...called, ...shells]),
      `${path} names other commands than are called.`,
    );
  }
  assert.deepEqual(
    found(read('native/plugin/src/files.rs'), /run_mobile_plugin\("(\w+)"/g),
    [...new Set(COMMAND_LISTS.flatMap(([, , shells]) => shells))].sort(),
    'files.rs calls other commands than the phones have.',
  );
}

function infoPlistAgrees() {
  const plist = read('ios/app/Info.plist');
  assert.deepEqual(
    found(plist, /<key>(\w+UsageDescription)</g),
    Object.keys(JSON.parse(read('ios/app/InfoPlist.xcstrings')).strings).sort(),
    'Info.plist and its translations have different usage texts.',
  );
  const [delegate] = found(plist, /UISceneDelegateClassName<\/key>\s*<string>(\w+)/g);
  const scenes = read(join(crateFolder('tao', 'aarch64-apple-ios'), 'src/platform_impl/ios/scene.rs'));
  assert.ok(scenes.includes(`#[name = "${delegate}"]`), `tao has no scene delegate named ${delegate}.`);
}

function androidTextsAgree() {
  const shape = (folder) => {
    const texts = read(`android/src/main/res/${folder}/strings.xml`).matchAll(
      /<(\w+) name="(\w+)">([^]*?)<\/\1>/g,
    );
    return Object.fromEntries([...texts].map(([, , name, text]) => [name, placeholders(text)]));
  };
  const folders = readdirSync(inRoot('android/src/main/res'));
  for (const language of LANGUAGES.filter((code) => code !== 'en')) {
    const folder = folders.find((name) => name.replace('b+', '') === `values-${language}`);
    assert.ok(folder, `Android has no texts in "${language}".`);
    assert.deepEqual(
      shape(folder),
      shape('values'),
      `${folder} differs from English in its keys or placeholders.`,
    );
  }
}

function iosTextsAgree(path) {
  for (const [key, { localizations }] of Object.entries(JSON.parse(read(path)).strings)) {
    assert.deepEqual(Object.keys(localizations).sort(), LANGUAGES, `${path} lacks a language for ${key}.`);
    const shape = (language) => placeholders(JSON.stringify(localizations[language]));
    for (const language of LANGUAGES) {
      assert.deepEqual(
        shape(language),
        shape('en'),
        `${path}: ${key} has other placeholders in "${language}".`,
      );
    }
  }
}

/** Tauri's CLI refuses to build when a crate and its npm package differ in their minor version. */
function tauriVersionsAgree() {
  const { packages } = JSON.parse(read('package-lock.json'));
  const crates = read('Cargo.lock');
  for (const [path, { version }] of Object.entries(packages)) {
    const name = /@tauri-apps\/(.+)/.exec(path)?.[1];
    if (!name) continue;
    const crate = name === 'api' ? 'tauri' : `tauri-${name}`;
    const [ours] = found(crates, new RegExp(`name = "${crate}"\\s+version = "(\\d+\\.\\d+)`, 'g'));
    assert.ok(version.startsWith(`${ours}.`), `${crate} is at ${ours}, and its npm package at ${version}.`);
  }
}

export function agreement() {
  tauriVersionsAgree();
  commandsAgree();
  infoPlistAgrees();
  androidTextsAgree();
  ['ios/app/InfoPlist.xcstrings', 'ios/widget/Localizable.xcstrings'].forEach(iosTextsAgree);
}

export const workflow = () =>
  run(
    fromConda('actionlint'),
    ['release', 'site'].map((name) => inRoot(`.github/workflows/${name}.yml`)),
  );
