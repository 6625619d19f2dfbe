// The web app in WebKitGTK's own browser, a relative of Safari. A page of the test's frames it, and reports what it shows.
import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from './device';

const FRAME = `<iframe src="." width="390" height="700"></iframe><script>
  setInterval(() => fetch('shows/' + encodeURIComponent(frames[0].document.body?.innerText)), 200)</script>`;

test('WebKitGTK runs the core, or says that it has no storage for it', async ({ host }) => {
  test.skip(process.platform !== 'linux', 'WebKitGTK is for Linux.');
  const places = readdirSync('/usr/lib').map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`);
  const program = places.find(existsSync);
  if (!program) throw new Error('This test needs MiniBrowser, from the package libwebkit2gtk-4.1-0.');
  host.intercept = (name, response) =>
    name === 'frame' && Boolean(response.setHeader('Content-Type', 'text/html').end(FRAME));
  const folder = test.info().outputPath();
  const env = { ...process.env, LANGUAGE: 'en', WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' };
  const browser = spawn('xvfb-run', ['--auto-servernum', program, `${host.url}frame`], {
    env: { ...env, XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder },
    detached: true,
    stdio: 'ignore',
  });
  try {
    const shown = () => decodeURIComponent(host.asked.findLast((name) => name.startsWith('shows/')) ?? '');
    await expect.poll(shown, { timeout: 60_000 }).toMatch(/Card chess|will not store your games/);
    console.log(shown());
  } finally {
    process.kill(-(browser.pid ?? NaN));
  }
});
