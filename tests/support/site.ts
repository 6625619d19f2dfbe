// The built web app, on the plainest of hosts.
import type { Page } from '@playwright/test';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve } from 'node:path';
import type { Site } from '../../ui/src/core/site';
import type { Face } from './face';

export const SITE = resolve('dist/site');
const PATH = '/some/where/';
/** Only those that every host knows. */
const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

declare const __CHATUR_SITE__: Site;
declare const probe: { workers: Worker[]; isAnswered?: boolean; release?: () => void };

/** Static files under a sub-path, with no header but their type. */
export class StaticHost {
  folder = SITE;
  /** The names asked for so far. */
  readonly asked: string[] = [];
  /** May answer in the file's place, and says whether it has. */
  intercept?: (name: string, response: ServerResponse) => boolean;
  #port = 0;
  readonly #server = createServer((request, response) => void this.#answer(request, response));

  get url() {
    return `http://127.0.0.1:${this.#port}${PATH}`;
  }

  /** A second start is on the same port. */
  async start() {
    if (!existsSync(SITE)) throw new Error('These tests need `scripts/site` first.');
    if (this.#server.listening) return;
    await once(this.#server.listen(this.#port, '127.0.0.1'), 'listening');
    this.#port = (this.#server.address() as AddressInfo).port;
  }

  async stop() {
    if (!this.#server.listening) return;
    this.#server.close().closeAllConnections();
    await once(this.#server, 'close');
  }

  async #answer(request: IncomingMessage, response: ServerResponse) {
    const { pathname } = new URL(request.url ?? '', this.url);
    const name = pathname.slice(PATH.length) || 'index.html';
    this.asked.push(name);
    if (this.intercept?.(name, response)) return;
    const body = pathname.startsWith(PATH) && (await readFile(join(this.folder, name)).catch(() => false));
    if (!body) return void response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' }).end(body);
  }
}

export class SiteFace implements Face {
  #isProbed = false;

  /** `host` may be the address of one that is run elsewhere. */
  constructor(
    readonly page: Page,
    readonly host: StaticHost | string,
  ) {}

  async start() {
    if (!this.#isProbed) await this.page.addInitScript(listWorkers);
    this.#isProbed = true;
    if (typeof this.host === 'string') return this.host;
    await this.host.start();
    return this.host.url;
  }

  /** The workers end first, so that the core does not hear of the page's leaving. */
  async kill() {
    await this.page.evaluate(() => probe.workers.forEach((worker) => worker.terminate()));
    await this.page.goto('about:blank');
  }

  async stop() {
    if (typeof this.host !== 'string') await this.host.stop();
  }

  call(name: string, json: string) {
    const send = ([name, json]: string[]) =>
      __CHATUR_SITE__.call(name, json).catch((refusal: unknown) => {
        throw new Error(`${name}: ${JSON.stringify(refusal)}`);
      });
    return this.page.evaluate(send, [name, json]);
  }

  async answered(name: string, act: () => Promise<unknown>) {
    await this.page.evaluate((name) => {
      const { call } = __CHATUR_SITE__;
      probe.isAnswered = false;
      __CHATUR_SITE__.call = (command, json) =>
        call(command, json).finally(() => (probe.isAnswered ||= command === name));
    }, name);
    await act();
    await this.page.waitForFunction(() => probe.isAnswered);
  }

  async hold(name: string, act: () => Promise<unknown>) {
    await this.page.evaluate((name) => {
      const { call } = __CHATUR_SITE__;
      probe.release = undefined;
      __CHATUR_SITE__.call = async (command, json) => {
        if (command === name) {
          __CHATUR_SITE__.call = call;
          await new Promise<void>((resolve) => (probe.release = resolve));
        }
        return call(command, json);
      };
    }, name);
    await act();
    await this.page.waitForFunction(() => probe.release !== undefined);
    return () => this.page.evaluate(() => probe.release?.());
  }
}

/** Runs in the page. */
function listWorkers() {
  const workers: Worker[] = [];
  Object.assign(window, { probe: { workers } });
  window.Worker = new Proxy(Worker, {
    construct: (Real, args: [string]) => workers[workers.push(new Real(...args)) - 1],
  });
}
