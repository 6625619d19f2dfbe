// The desktop app, which is packaged on Linux alone.
import { run } from './run.js';
import { tauriBuild } from './tauri.js';

export function buildDesktop(options) {
  if (process.platform !== 'linux') return tauriBuild([], ['--no-bundle', ...options]);
  run('bash', ['-ec', '. scripts/lib/setup.sh; need_toolchains; need_window_libraries']);
  tauriBuild([], options);
}
