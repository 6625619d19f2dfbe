// The UI, the page and its workers, bundled around the module in web/generated.
import { inRoot, run } from '../mobile/run.js';
import { seal } from './seal.js';

export const SITE = inRoot('dist/site');

export async function buildPages() {
  run('node', ['scripts/lib/build-ui.js']);
  const { build } = await import('vite');
  const shared = { root: inRoot('web'), logLevel: 'warn' };
  await build({ ...shared, build: { outDir: SITE, emptyOutDir: true } });
  // A classic script, as not every browser takes a module for a service worker.
  const lib = { entry: 'workers/service.ts', formats: ['iife'], name: 'service' };
  const [{ output }] = await build({ ...shared, build: { lib, write: false } });
  seal(SITE, output[0].code);
}
