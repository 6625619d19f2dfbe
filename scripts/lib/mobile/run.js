// Running other programs from the project's root, and stopping with a plain message.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const inRoot = (...parts) => resolve(ROOT, ...parts);
export const inTarget = (...parts) => inRoot(process.env.CARGO_TARGET_DIR ?? 'target', ...parts);

/** A failure that its message explains, so no stack is printed. */
export class Problem extends Error {}

export function main(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

function spawn(program, args, { env, ...options }) {
  const settings = { cwd: ROOT, encoding: 'utf8', env: { ...process.env, ...env }, ...options };
  // On Windows npm is a batch file, which only a shell can start.
  if (process.platform !== 'win32' || program !== 'npm') return spawnSync(program, args, settings);
  return spawnSync(`npm ${args.map((word) => `"${word}"`).join(' ')}`, { ...settings, shell: true });
}

/** Runs a program with its output shown, and throws if it fails. `env` is added to ours. */
export function run(program, args, options = {}) {
  const { status, error, stdout } = spawn(program, args, { stdio: 'inherit', ...options });
  if (error) throw new Problem(`${program} could not be started: ${error.message}`);
  if (status !== 0)
    throw new Problem(`This failed, and its messages are above: ${program} ${args.join(' ')}`);
  return stdout;
}

/** As `run`, but returns the output. */
export const capture = (program, args, options) =>
  run(program, args, { stdio: ['ignore', 'pipe', 'inherit'], ...options });

/** Cargo picks features by package, so naming fewer would compile again all that `scripts/test` has built. */
export const buildTargets = (...targets) => run('cargo', ['build', '--locked', '--workspace', ...targets]);

/** What a program prints, or `undefined` if it is absent or fails. */
export function ask(program, ...args) {
  const { status, stdout, stderr } = spawn(program, args, {});
  return status === 0 ? stdout + stderr : undefined;
}

/** Takes `[isMet, whatToDo]` pairs, and names every unmet one at once. */
export function demand(purpose, needs) {
  const missing = needs.filter(([isMet]) => !isMet).map(([, advice]) => `  - ${advice}`);
  if (missing.length > 0) throw new Problem([`${purpose} needs:`, ...missing].join('\n'));
}

/** Edits a generated file by `[pattern, replacement]` pairs. A pattern that is not there is an error. */
export function edit(path, changes) {
  let text = readFileSync(path, 'utf8');
  for (const [pattern, replacement] of changes) {
    if (!pattern.test(text)) throw new Problem(`Tauri's template has changed: ${path} has no ${pattern}.`);
    text = text.replace(pattern, replacement);
  }
  writeFileSync(path, text);
}
