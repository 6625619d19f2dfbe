// Installs the UI's packages if they are missing or stale, then builds the UI into the folder given.
// With no folder it only installs. Cargo runs this, so it must work on every desktop platform.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const lock = readFileSync(join(root, 'package-lock.json'), 'utf8');
const installedLock = join(root, 'node_modules', '.installed-lock.json');

if (!existsSync(installedLock) || readFileSync(installedLock, 'utf8') !== lock) {
  console.error('Installing the npm packages named in package-lock.json.');
  execSync('npm ci --include=dev --loglevel=error', { cwd: root, stdio: ['ignore', 2, 2] });
  writeFileSync(installedLock, lock);
}

if (process.argv[2]) {
  const { build } = await import('vite');
  const output = { outDir: resolve(process.argv[2]), emptyOutDir: true };
  await build({ root: join(root, 'ui'), logLevel: 'warn', build: output });
}
