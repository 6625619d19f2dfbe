// Finds or installs what the web app is built and checked with. All but Debian's packages go under target/site-tools.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fromDebian, installFromConda, once, RUST } from '../check-mobile/tools.js';
import { ask, inTarget, Problem } from '../mobile/run.js';

export const TARGET = 'wasm32-unknown-unknown';
const CONDA_RUST = [`rust=${RUST}`, `rust-std-${TARGET}=${RUST}`];
/** Debian names each version's programs by such an ending. */
const LLVM_ENDINGS = ['-21', '-20', '-19', '-18', ''];

/** The folder of these packages' programs, or `undefined` without micromamba. */
function fromConda(name, ...packages) {
  const prefix = inTarget('site-tools', name);
  const programs = join(prefix, 'bin');
  return existsSync(join(programs, name)) ? programs : installFromConda(prefix, packages);
}

function rustVariables() {
  const library = ask('rustc', '--print', 'target-libdir', '--target', TARGET)?.trim();
  if (library && existsSync(library)) return {};
  const programs = fromConda('cargo', ...CONDA_RUST);
  if (programs) return { PATH: [programs, process.env.PATH].join(delimiter) };
  if (ask('rustup', 'target', 'add', TARGET) !== undefined) return {};
  throw new Problem(`The web app needs Rust's library for ${TARGET}, through rustup or micromamba.`);
}

/** SQLite is written in C. */
function compilerVariables() {
  const serves = (ending) =>
    ask(`clang${ending}`, '--print-targets')?.includes('wasm32') && ask(`llvm-ar${ending}`, '--version');
  let ending = LLVM_ENDINGS.find(serves);
  if (ending === undefined) {
    if (!ask('apt-get', '--version'))
      throw new Problem(
        "The web app needs LLVM's clang and llvm-ar on the PATH. On a Mac: brew install llvm",
      );
    fromDebian('clang-19', 'clang-19');
    fromDebian('llvm-ar-19', 'llvm-19');
    ending = '-19';
  }
  return { CC_wasm32_unknown_unknown: `clang${ending}`, AR_wasm32_unknown_unknown: `llvm-ar${ending}` };
}

/** The variables with which `cargo` builds for WebAssembly. */
export const wasmVariables = once(() => ({ ...rustVariables(), ...compilerVariables() }));

/** Debian's package would also start it as a service. */
export function caddy() {
  if (ask('caddy', 'version')) return 'caddy';
  const programs = fromConda('caddy', 'caddy');
  if (!programs) throw new Problem('The checks need caddy on the PATH, or micromamba to install it.');
  return join(programs, 'caddy');
}
