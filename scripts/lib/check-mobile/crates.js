// The source of the crates that a phone's build uses.
import { dirname } from 'node:path';
import { capture } from '../mobile/run.js';

export function crateFolder(crate, target) {
  const query = ['metadata', '--locked', '--format-version', '1', '--filter-platform', target];
  const { packages } = JSON.parse(capture('cargo', query, { maxBuffer: Infinity }));
  return dirname(packages.find(({ name }) => name === crate).manifest_path);
}
