import { defineConfig } from '@playwright/test';
import { findProgram } from './tests/support/programs';

export default defineConfig({
  testDir: 'tests',
  // They need the WebAssembly toolchain: scripts/check-site runs them.
  testIgnore: 'site/**',
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: process.env.CHATUR_SCREENSHOTS ? 2 : 1,
    hasTouch: true,
    isMobile: true,
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath:
        process.env.CHATUR_BROWSER ?? findProgram('chromium', 'chromium-browser', 'google-chrome'),
      args: ['--disable-gpu', '--disable-quic'],
    },
  },
});
