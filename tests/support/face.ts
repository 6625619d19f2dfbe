// Where a test's phone has its core. Here it is a `chatur web` process; site.ts has the web app.
import type { Page, Route } from '@playwright/test';
import type { ChildProcess } from 'node:child_process';
import { kill, startChatur } from './programs';

export interface Face {
  /** Gives the app's address. */
  start(): Promise<string>;
  /** Ends the core without warning. */
  kill(): Promise<void>;
  stop(): Promise<void>;
  /** Throws a refusal's JSON. */
  call(name: string, json: string): Promise<string>;
  /** Does `act`, and waits for the answer to the command that this makes the UI send. */
  answered(name: string, act: () => Promise<unknown>): Promise<void>;
  /** Does `act`, and keeps back the command that this makes the UI send. Gives the way to let it go. */
  hold(name: string, act: () => Promise<unknown>): Promise<() => Promise<void>>;
}

export class ProcessFace implements Face {
  #core?: ChildProcess;
  #url = '';
  /** In place of this version's `chatur`, from the next start. */
  program?: string;

  constructor(
    readonly page: Page,
    readonly folder: string,
  ) {}

  async start() {
    const { child, firstLine } = await startChatur(
      ['web', '--port', '0', '--data', this.folder],
      this.program,
    );
    this.#core = child;
    return (this.#url = firstLine);
  }

  async kill() {
    if (this.#core) await kill(this.#core);
  }

  stop() {
    return this.kill();
  }

  async call(name: string, body: string) {
    const response = await fetch(`${this.#url}api/${name}`, { method: 'POST', body });
    if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
    return response.text();
  }

  async answered(name: string, act: () => Promise<unknown>) {
    await Promise.all([this.page.waitForResponse(`**/api/${name}`), act()]);
  }

  async hold(name: string, act: () => Promise<unknown>) {
    let hold: (route: Route) => void = () => undefined;
    const held = new Promise<Route>((resolve) => (hold = resolve));
    await this.page.route(`**/api/${name}`, hold, { times: 1 });
    await act();
    const route = await held;
    return () => route.continue();
  }
}
