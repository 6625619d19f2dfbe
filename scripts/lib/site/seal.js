// Makes a folder of files into one release, by giving it a service worker that lists them all.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

const hashOf = (contents) => createHash('sha256').update(contents).digest('base64');
const PACKS_WELL = /\.(css|js|txt|wasm)$/;

export function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, '/'))
    .sort();
}

/** `worker` is the service worker's code. */
export function seal(folder, worker) {
  const read = (name) => readFileSync(join(folder, name));
  const names = filesIn(folder).filter((name) => !/^(index\.html|sw\.js)$|\.gz$/.test(name));
  const files = Object.fromEntries(names.map((name) => [name, `sha256-${hashOf(read(name))}`]));
  const page = read('index.html').toString();
  const id = hashOf(JSON.stringify([page, files, worker]));
  writeFileSync(join(folder, 'sw.js'), `const RELEASE = ${JSON.stringify({ id, page, files })};\n${worker}`);
  // For hosts that do not compress by themselves, `chatur rooms` among them.
  for (const name of names.filter((name) => PACKS_WELL.test(name)))
    writeFileSync(join(folder, `${name}.gz`), gzipSync(read(name), { level: 9 }));
}
