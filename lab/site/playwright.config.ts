// Run with `npm run bench:site`, after `scripts/site` and `cargo build --release -p chatur`.
import { defineConfig } from '@playwright/test';
import screens from '../screens/playwright.config';

export default defineConfig({ ...screens, timeout: 600_000 });
