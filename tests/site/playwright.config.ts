// Run by scripts/check-site, or after it with `npm run test:site`.
import { defineConfig } from '@playwright/test';
import { common } from '../../playwright.config';
import type { Options } from '../support/phone';

export default defineConfig<Options>({
  ...common,
  outputDir: '../../test-results',
  fullyParallel: true,
  projects: [
    { name: 'site', testDir: '.' },
    // The tests of the other faces, unchanged. Those that touch the core's files, or host, cannot be tagged.
    { name: 'flows', testDir: '..', testIgnore: 'site/**', grep: /@main/, use: { onSite: true } },
  ],
});
