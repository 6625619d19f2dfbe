import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

const server = process.env.CHATUR_SERVER?.trim() ?? '';
// The core reads the address. This only keeps a plain slip from reaching the players.
if (server && !/^((wss?|https?):\/\/)?[\w.[\]-][\w.:[\]-]*(\/[\w./-]*)?$/i.test(server))
  throw new Error(`CHATUR_SERVER is "${server}", and should be an address such as rooms.example.org`);

export default defineConfig({
  plugins: [svelte()],
  define: { 'import.meta.env.CHATUR_SERVER': JSON.stringify(server) },
  // The oldest web views: docs/phones.md says where else these two versions are named.
  build: { target: ['chrome100', 'safari15.4'], assetsInlineLimit: 0, reportCompressedSize: false },
});
