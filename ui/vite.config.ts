import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte()],
  // The oldest web views: docs/phones.md says where else these two versions are named.
  build: { target: ['chrome100', 'safari15.4'], assetsInlineLimit: 0, reportCompressedSize: false },
});
