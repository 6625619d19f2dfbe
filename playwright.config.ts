import { defineConfig, type LaunchOptions } from '@playwright/test';
import { findProgram } from './tests/support/programs';

const CHROMIUM = ['chromium', 'chromium-browser', 'google-chrome'];

const launch = (programs: string[]): LaunchOptions => ({
  executablePath: process.env.CHATUR_BROWSER ?? findProgram(...programs),
  args: ['--disable-gpu', '--disable-quic'],
});

/** What the web app's tests and the benchmarks build on. */
export const common = defineConfig({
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
    launchOptions: launch(CHROMIUM),
  },
});

export default defineConfig(common, {
  testDir: 'tests',
  // They need the WebAssembly toolchain: scripts/check-site runs them.
  testIgnore: 'site/**',
  // Like a phone's web view, the headless shell has no browser around its pages, which makes it quicker.
  use: { launchOptions: launch(['chromium-headless-shell', ...CHROMIUM]) },
});
