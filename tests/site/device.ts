// A browser with a profile on the disk, so that it can be killed and started again.
import {
  chromium,
  type BrowserContext,
  type BrowserContextOptions,
  type LaunchOptions,
} from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, Phone, test as base } from '../support/phone';
import { StaticHost } from '../support/site';

type Settings = LaunchOptions & BrowserContextOptions;

export class Device {
  readonly profile = mkdtempSync(join(tmpdir(), 'chatur-profile-'));
  readonly tabs: Phone[] = [];
  #context?: BrowserContext;

  constructor(readonly settings: Settings) {}

  /** An empty tab, in a browser that is started if need be. */
  async newTab(url: string) {
    this.#context ??= await chromium.launchPersistentContext(this.profile, this.settings);
    const tab = new Phone(await this.#context.newPage(), url);
    this.tabs.push(tab);
    return tab;
  }

  async visit(url: string) {
    const tab = await this.newTab(url);
    await tab.start();
    return tab;
  }

  /** Playwright starts the browser as the leader of its own group, so this is the group's id too. */
  async processId() {
    const devtools = await this.#context?.browser()?.newBrowserCDPSession();
    const { processInfo = [] } = (await devtools?.send('SystemInfo.getProcessInfo')) ?? {};
    const browser = processInfo.find(({ type }) => type === 'browser');
    if (!browser) throw new Error('the browser is not running');
    return browser.id;
  }

  /** Ends all of the browser's processes without warning. */
  async kill() {
    const [id, gone] = [await this.processId(), this.#context?.waitForEvent('close')];
    process.kill(-id, 'SIGKILL');
    await gone;
    this.#context = undefined;
  }

  async quit() {
    await this.#context?.close();
    this.#context = undefined;
  }
}

/** Waits until the whole app is kept for use offline. */
export async function keptOffline({ page }: Phone) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

/** The page's workers of one kind. */
export function workers({ page }: Phone, kind: 'core' | 'search') {
  return page.workers().filter((worker) => worker.url().includes(`/${kind}-`));
}

export const test = base.extend<{
  host: StaticHost;
  device: Device;
  anotherDevice: (settings?: Settings) => Device;
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = new StaticHost();
    await host.start();
    await use(host);
    await host.stop();
  },
  anotherDevice: async ({ launchOptions }, use) => {
    const devices: Device[] = [];
    await use((settings = {}) => {
      const args = [...(launchOptions.args ?? []), ...(settings.args ?? [])];
      return devices[devices.push(new Device({ ...launchOptions, ...settings, args })) - 1];
    });
    for (const device of devices) {
      await device.quit();
      for (const tab of device.tabs) await tab.stop();
      rmSync(device.profile, { recursive: true, force: true, maxRetries: 5 });
    }
    expect(devices.flatMap(({ tabs }) => tabs.flatMap((tab) => tab.scriptErrors))).toEqual([]);
  },
  device: async ({ anotherDevice }, use) => use(anotherDevice()),
});

export { expect };
