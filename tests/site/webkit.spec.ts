// The web app in WebKitGTK's own browser, a relative of Safari. A page of the test's frames it, and runs scripts in it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import type { StaticHost } from '../support/site';
import { expect, test } from './device';

/** Safari has these on. */
const STORAGE = '--features=+AccessHandle,+FileSystem,+StorageAPI';

const FRAME = `<iframe src="." width="390" height="700"></iframe><script type="module">
  for (let result = ''; ; ) {
    const script = await (await fetch('next/' + encodeURIComponent(result))).text();
    try { result = await (0, eval)(script) } catch (error) { result = JSON.stringify(error) + error }
  }</script>`;

test.skip(process.platform !== 'linux', 'WebKitGTK is for Linux.');

/** Calls `use` with a way to run a script, and then kills the browser. `app` is the frame's window. */
async function inWebKit(
  host: StaticHost,
  options: string[],
  use: (run: (script: string) => Promise<string>) => Promise<void>,
  { offline = false } = {},
) {
  const places = readdirSync('/usr/lib').map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`);
  const program = places.find(existsSync);
  if (!program) throw new Error('This test needs MiniBrowser, from the package libwebkit2gtk-4.1-0.');
  type Turn = { result: string; response: ServerResponse };
  let onTurn: (turn: Turn) => void = () => undefined;
  const nextTurn = () => new Promise<Turn>((resolve) => (onTurn = resolve));
  let turn = nextTurn();
  host.intercept = (name, response) => {
    if (name === 'frame') response.setHeader('Content-Type', 'text/html').end(FRAME);
    else if (name.startsWith('next/')) onTurn({ result: decodeURIComponent(name.slice(5)), response });
    else if (offline) response.destroy();
    else return false;
    return true;
  };
  const folder = test.info().outputPath();
  const env = { ...process.env, LANGUAGE: 'en', WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' };
  const browser = spawn('xvfb-run', ['--auto-servernum', program, ...options, `${host.url}frame`], {
    env: { ...env, XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder },
    detached: true,
    stdio: 'ignore',
  });
  try {
    await use(async (script) => {
      const { response } = await turn;
      turn = nextTurn();
      response.setHeader('Cache-Control', 'no-store').end(`var app = frames[0]; ${script}`);
      return (await turn).result;
    });
  } finally {
    process.kill(-(browser.pid ?? NaN));
    await once(browser, 'exit');
  }
}

const TEXT = 'app.document.body?.innerText';
const call = (name: string, args: object) => `app.__CHATUR_SITE__.call('${name}', '${JSON.stringify(args)}')`;

test('WebKitGTK lacks the storage, and the app says so', async ({ host }) => {
  await inWebKit(host, [], async (run) => {
    await expect.poll(() => run(TEXT)).toContain('This browser will not store your games');
  });
});

test('with its storage on, WebKit plays the computer, and has the game after a kill with no network', async ({
  host,
}) => {
  const plies = `${call('games.inProgress', {})}.then((json) => JSON.parse(json)[0].plies)`;
  await inWebKit(host, [STORAGE], async (run) => {
    await expect.poll(() => run(TEXT)).toContain('Card chess');
    const id = await run(call('play.new', { variant: 'makruk', twoPeople: false, level: 12, side: 'black', timeControl: null }));
    await run(`app.location.hash = '/play/${id}'`);
    await expect.poll(() => run(plies)).toBe('1');
    expect(await run(TEXT)).not.toContain('went wrong');
    await expect.poll(() => run('app.navigator.serviceWorker.controller?.state')).toBe('activated');
  });
  const goOn = async (run: (script: string) => Promise<string>) => {
    await expect.poll(() => run(TEXT)).toContain('Your move');
    const id = Number(await run("app.location.hash.split('/').pop()"));
    expect(await run(call('play.move', { id, revision: 1, uci: 'e6e5' }))).toContain('"revision":2');
    await expect.poll(() => run(plies)).toBe('3');
    expect(await run(TEXT)).not.toContain('went wrong');
  };
  await inWebKit(host, [STORAGE], goOn, { offline: true });
});
