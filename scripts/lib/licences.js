// Fails if anything that is linked into Chatur, or bundled with it, has a licence that a phone store app cannot carry.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import satisfies from 'spdx-satisfies';

const ALLOWED = [
  ...[
    '0BSD',
    'Apache-2.0',
    'Apache-2.0 WITH LLVM-exception',
    'BSD-2-Clause',
    'BSD-3-Clause',
    'BSL-1.0',
    'CC0-1.0',
  ],
  ...['CDLA-Permissive-2.0', 'ISC', 'MIT', 'MIT-0', 'MPL-2.0', 'OFL-1.1', 'Unicode-3.0', 'Unlicense', 'Zlib'],
];

function crates() {
  const metadata = execSync('cargo metadata --locked --format-version 1', { maxBuffer: 1 << 28 });
  return JSON.parse(metadata).packages;
}

function npmPackages() {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  return Object.entries(packages)
    .filter(([, entry]) => !entry.dev)
    .map(([path, entry]) => ({ ...entry, name: path.split('node_modules/').pop() }));
}

function isAllowed(expression) {
  try {
    // Older crates write "MIT/Apache-2.0" for a choice.
    return satisfies(expression.replaceAll(/\s*\/\s*/g, ' OR '), ALLOWED);
  } catch {
    return false;
  }
}

const all = [...crates(), ...npmPackages()];
const refused = all.filter(({ license }) => !isAllowed(license));
for (const { name, version, license } of refused)
  console.error(`${name} ${version}: ${license ?? 'no licence'}`);
console.log(`${all.length} packages checked, ${refused.length} with a licence that is not allowed.`);
process.exitCode = refused.length > 0 ? 1 : 0;
