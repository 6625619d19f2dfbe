// Run with `npm run bench:screens`, after `cargo build --release -p chatur`.
import { defineConfig } from '@playwright/test';
import { common } from '../../playwright.config';

process.env.CHATUR_PROFILE ??= 'release';

export default defineConfig({
  ...common,
  workers: 1,
  timeout: 600_000,
  testDir: '.',
  testMatch: '*.bench.ts',
  outputDir: '../../test-results',
});
