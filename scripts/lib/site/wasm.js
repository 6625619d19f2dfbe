// The core as a WebAssembly module, with its bindings in web/generated.
import { inRoot, inTarget, run } from '../mobile/run.js';
import { TARGET, wasmVariables } from './tools.js';

const UNUSED_IN_SQLITE = [
  ...['API_ARMOR', 'BYTECODE_VTAB', 'DBPAGE_VTAB', 'DBSTAT_VTAB', 'FTS5'],
  ...['PREUPDATE_HOOK', 'RTREE', 'SESSION', 'STMTVTAB', 'UNKNOWN_SQL_FUNCTION'],
];

const SETTINGS = {
  // The search needs more than the usual 1 MB of stack.
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS:
    '-C target-feature=+simd128 -C link-arg=-zstack-size=8388608',
  SQLITE_WASM_RS_FLAGS: [
    // The native size. Twice that would double what each move writes.
    '-USQLITE_DEFAULT_PAGE_SIZE -DSQLITE_DEFAULT_PAGE_SIZE=4096',
    ...UNUSED_IN_SQLITE.map((part) => `-USQLITE_ENABLE_${part}`),
  ].join(' '),
};

/** Runs a cargo command on the web app's crate. */
export function cargoForWasm(command, ...args) {
  const crate = ['--locked', '--package', 'chatur-web', '--target', TARGET];
  // A folder of its own, as this may be another Rust than the one that builds the rest.
  const env = { ...wasmVariables(), ...SETTINGS, CARGO_TARGET_DIR: inTarget('site') };
  run('cargo', [command, ...crate, ...args], { env });
}

export const BINDGEN = ['--locked', '--package', 'chatur-web-bindgen', '--features', 'generator'];

export function buildWasm() {
  cargoForWasm('build', '--profile', 'site');
  const module = inTarget('site', TARGET, 'site/chatur_web.wasm');
  run('cargo', ['run', ...BINDGEN, '--', module, inRoot('web/generated')]);
}
