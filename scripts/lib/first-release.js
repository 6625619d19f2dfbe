// Builds the first release's `chatur` from this repository's history, for the tests of old and new together.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';

const COMMIT = 'aa90dad';
const folder = resolve(process.env.CARGO_TARGET_DIR ?? 'target', 'releases', COMMIT);

function hasCommit() {
  try {
    execFileSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`], { stdio: 'ignore' });
    return true;
  } catch {
    return false;
  }
}

if (existsSync(resolve(folder, 'target/debug/chatur'))) {
  console.error(`The release ${COMMIT} is built already.`);
} else if (!hasCommit()) {
  console.error(`This copy has no commit ${COMMIT}, so the tests against that release will be skipped.`);
} else {
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-x'], {
    cwd: folder,
    input: execFileSync('git', ['archive', COMMIT], { maxBuffer: 2 ** 28 }),
  });
  // These tests never ask its engine to think, so nothing need be optimised.
  const plain = ['chatur-engine', 'chatur-rules'].flatMap((name) => [
    '--config',
    `profile.dev.package.${name}.opt-level=0`,
  ]);
  execFileSync(
    'cargo',
    ['build', '--quiet', '--locked', '--package', 'chatur', '--target-dir', 'target', ...plain],
    {
      cwd: folder,
      env: { ...process.env, CARGO_INCREMENTAL: '0' },
      stdio: 'inherit',
    },
  );
}
