// The web app in WebKitGTK's own browser, a relative of Safari. A page of the test's frames it, and runs scripts in it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { SITE, type StaticHost } from '../support/site';
import { announceSearches, hideDuringSearch, LONG_THINK, STOPPED } from './call-off';
import { expect, test } from './device';

type Run = (script: string) => Promise<string>;
type Intercept = NonNullable<StaticHost['intercept']>;

const FRAME = `<iframe src="." width="390" height="700"></iframe><script type="module">
  for (let result = ''; ; ) {
    const script = await (await fetch('next/' + encodeURIComponent(result))).text();
    try { result = await (0, eval)(script) } catch (error) { result = JSON.stringify(error) + error }
  }</script>`;

test.skip(process.platform !== 'linux', 'WebKitGTK is for Linux.');

/** Calls `use` with a way to run a script, and then kills the browser. `app` is the frame's window. */
async function inWebKit(host: StaticHost, use: (run: Run) => Promise<void>, intercept?: Intercept) {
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
    else return intercept?.(name, response) ?? false;
    return true;
  };
  const folder = test.info().outputPath();
  const env = { ...process.env, LANGUAGE: 'en', WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' };
  const browser = spawn('xvfb-run', ['--auto-servernum', program, `${host.url}frame`], {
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

test('WebKitGTK lacks the storage, and the app says so, also after a kill and with no network', async ({
  host,
}) => {
  const isTold = (run: Run) => expect.poll(() => run(TEXT)).toContain('will not store your games');
  await inWebKit(host, async (run) => {
    await isTold(run);
    await expect.poll(() => run('app.navigator.serviceWorker.controller?.state')).toBe('activated');
  });
  await inWebKit(host, isTold, (_, response) => Boolean(response.destroy()));
});

test('with a stand-in for that storage, WebKit runs the core, plays, and calls a search off', async ({
  host,
}) => {
  const withPreludes: Intercept = (name, response) => {
    const worker = /^assets\/(core|search)-.*\.js$/.exec(name)?.[1];
    if (!worker) return false;
    const prelude = worker === 'core' ? filesInMemory : announceSearches;
    response
      .setHeader('Content-Type', 'text/javascript')
      .end(`(${prelude})();${readFileSync(join(SITE, name))}`);
    return true;
  };
  const plies = `${call('games.inProgress', {})}.then((json) => JSON.parse(json)[0].plies)`;
  const playing = async (run: Run) => {
    await expect.poll(() => run(TEXT)).toContain('Card chess');
    const open = async (options: object) => {
      const id = await run(
        call('play.new', { variant: 'makruk', twoPeople: false, side: 'black', ...options }),
      );
      await run(`app.location.hash = '/play/${id}'`);
    };
    await open({ level: 12, timeControl: null });
    await expect.poll(() => run(plies)).toBe('1');
    expect(await run(TEXT)).not.toContain('went wrong');

    await run(`(${hideDuringSearch})(app)`);
    await open(LONG_THINK);
    await expect.poll(() => run('app.answer')).toBe(STOPPED);
  };
  await inWebKit(host, playing, withPreludes);
});

/** Runs in the core's worker. */
function filesInMemory() {
  class Handle {
    bytes = new Uint8Array();
    getSize() {
      return this.bytes.length;
    }
    truncate(size: number) {
      const bytes = new Uint8Array(size);
      bytes.set(this.bytes.subarray(0, size));
      this.bytes = bytes;
    }
    read(into: Uint8Array, { at = 0 }) {
      const part = this.bytes.subarray(at, at + into.length);
      into.set(part);
      return part.length;
    }
    write(part: Uint8Array, { at = 0 }) {
      if (at + part.length > this.bytes.length) this.truncate(at + part.length);
      this.bytes.set(part, at);
      return part.length;
    }
    flush() {}
  }
  const folder = {
    values: () => [],
    getDirectoryHandle: () => folder,
    getFileHandle: () => ({ createSyncAccessHandle: () => new Handle() }),
  };
  Object.assign(self, { FileSystemSyncAccessHandle: Handle });
  Object.assign(navigator, { storage: { getDirectory: () => folder } });
}
