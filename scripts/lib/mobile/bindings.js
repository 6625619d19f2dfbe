// uniffi's bindings, written from the source of native/ffi. They are never committed.
import { rmSync } from 'node:fs';
import { buildTargets, inRoot, inTarget, run } from './run.js';

export const BINDINGS = {
  kotlin: inRoot('android/src/main/kotlin/generated'),
  swift: inRoot('ios/widget/generated'),
};

export function writeBindings() {
  buildTargets('--bin', 'chatur-bindgen');
  for (const [language, folder] of Object.entries(BINDINGS)) {
    rmSync(folder, { recursive: true, force: true });
    const generate = [
      'generate',
      'src:chatur-ffi',
      '--no-format',
      '--language',
      language,
      '--out-dir',
      folder,
    ];
    run(inTarget('debug/chatur-bindgen'), generate);
    console.log(`Wrote ${folder}`);
  }
}
