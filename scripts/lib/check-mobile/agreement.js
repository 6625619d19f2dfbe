// What no compiler checks: names and texts that several languages must spell alike.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { inRoot, run } from '../mobile/run.js';
import { fromConda } from './tools.js';

const LANGUAGES = ['en', 'es', 'fil', 'hi', 'hr', 'th'];

const read = (path) => readFileSync(inRoot(path), 'utf8');
const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map((match) => match[1]))].sort();
const placeholders = (text) => found(text, /(%(?:\d\$)?d)/g);

const COMMAND_LISTS = [
  ['native/plugin/build.rs', /"([a-z]+_[a-z_]+)"/g],
  ['src-tauri/capabilities/phone.json', /"phone:allow-([a-z-]+)"/g],
  ['android/src/main/kotlin/PhonePlugin.kt', /@Command\s+fun (\w+)/g],
  ['ios/Sources/PhonePlugin.swift', /@objc public func (\w+)\(_ invoke/g],
];

function commandsAgree() {
  const plain = (names) => names.map((name) => name.replace(/[-_]/g, '').toLowerCase());
  const called = plain(found(read('ui/src/core/native.ts'), /(?:send|request)\('(\w+)'/g));
  for (const [path, pattern] of COMMAND_LISTS) {
    assert.deepEqual(
      plain(found(read(path), pattern)),
      called,
      `${path} and native.ts name different commands.`,
    );
  }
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
  androidTextsAgree();
  ['ios/app/InfoPlist.xcstrings', 'ios/widget/Localizable.xcstrings'].forEach(iosTextsAgree);
}

export const workflow = () => run(fromConda('actionlint'), [inRoot('.github/workflows/release.yml')]);
