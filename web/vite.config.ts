import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import ui from '../ui/vite.config.ts';

export default defineConfig({
  // Every address is relative, so the site works under any path.
  base: './',
  plugins: [svelte({ configFile: '../ui/svelte.config.js' })],
  worker: { format: 'es' },
  define: ui.define,
  build: ui.build,
});
