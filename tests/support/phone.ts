// A phone for tests: Chromium with touch, with a core and an SQLite file of its own.
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import axe from 'axe-core';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Commands } from '../../ui/src/core/generated';
import { ProcessFace, type Face } from './face';
import { cutOffParts, SCREENS, SMALL, useScreen, type ScreenSize } from './screens';
import { SiteFace, StaticHost } from './site';

export class Phone {
  readonly folder = mkdtempSync(join(tmpdir(), 'chatur-'));
  readonly scriptErrors: string[] = [];
  url = '';
  readonly face: Face;
  /** Off where the same screens are inspected in another run. */
  inspects = true;
  #screen = SMALL;

  /** With a host, or its address, the phone runs the web app. */
  constructor(
    readonly page: Page,
    site?: StaticHost | string,
  ) {
    this.face = site ? new SiteFace(page, site) : new ProcessFace(page, this.folder);
    page.on('pageerror', (error) => this.scriptErrors.push(error.stack ?? error.message));
  }

  async start() {
    this.url = await this.face.start();
    await this.page.goto(this.url);
    await this.page.getByRole('heading', { level: 1 }).waitFor();
  }

  /** Ends the core without warning. */
  async kill() {
    await this.face.kill();
  }

  /** Kills the core, and opens the app afresh on the same data. */
  async restart() {
    await this.kill();
    await this.start();
  }

  async stop() {
    await this.face.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** The screen's address and words, on one line. */
  async describe() {
    const words = await this.page.locator('body').innerText({ timeout: 2000 }).catch(String);
    return `${new URL(this.page.url()).hash} ${words.replace(/\s+/g, ' ')}`;
  }

  /** Goes straight to a screen, such as `/memory`. */
  async open(path: string) {
    await this.page.goto(`${this.url}#${path}`);
  }

  /** Calls the core, to set a scene or to learn what a player would see. */
  async call<Name extends keyof Commands>(name: Name, args: Commands[Name]['args']) {
    return JSON.parse(await this.face.call(name, JSON.stringify(args))) as Commands[Name]['reply'];
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  link(name: string | RegExp) {
    return this.page.getByRole('link', { name });
  }

  text(text: string | RegExp) {
    return this.page.locator('main, footer, dialog, [role=status]').getByText(text).first();
  }

  square(name: string) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  /** Taps the two squares of a move such as `e2e4`. */
  async tapMove(move: string) {
    await this.square(move.slice(0, 2)).tap();
    await this.square(move.slice(2, 4)).tap();
  }

  async expectPiece(square: string, piece: string) {
    await expect(this.square(square)).toHaveAccessibleName(new RegExp(`^${square}, ${piece}`));
  }

  async useScreen(screen: ScreenSize) {
    await useScreen(this.page, (this.#screen = screen));
  }

  /** Taps a control, and the same spot again, whatever is there by then. */
  async doubleTap(control: Locator, gapMs = 180) {
    await control.tap({ trial: true });
    const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
    const session = await this.page.context().newCDPSession(this.page);
    // The touches carry their own times, so that a busy machine cannot pull them apart.
    const start = Date.now();
    for (const offset of [0, gapMs]) {
      await setTimeout(offset);
      const [touchPoints, timestamp] = [[{ x: x + width / 2, y: y + height / 2 }], (start + offset) / 1000];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp: timestamp + 0.02,
      });
    }
    await this.page.waitForFunction(() => !document.documentElement.dataset.tapped);
  }

  /** Taps a control that has taken the place of the one last tapped, too late to be half of a double tap. */
  async tapAfterPause(control: Locator) {
    await this.page.waitForFunction(() => !document.documentElement.dataset.tapped);
    await control.tap();
  }

  /** Sends the app to the background, or brings it back. */
  async setHidden(hidden: boolean) {
    const change = (value: boolean) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      Object.defineProperty(document, 'visibilityState', {
        value: value ? 'hidden' : 'visible',
        configurable: true,
      });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    await this.face.answered('app.setVisible', () => this.page.evaluate(change, hidden));
  }

  /**
   * Checks the screen with axe-core in both themes, and a table for cut-off parts on every screen size. With
   * CHATUR_SCREENSHOTS set, it also saves `screenshots/NAME-THEME.png`; set to `all`, it does so at each size.
   */
  async inspect(name: string) {
    if (!this.inspects) return;
    await this.page.evaluate(`if (!window.axe) { ${axe.source} }`);
    for (const colorScheme of ['dark', 'light'] as const) {
      await this.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await expect(this.page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      await this.photograph(`${name}-${colorScheme}`);
      const options = colorScheme === 'dark' ? "{ runOnly: ['color-contrast'] }" : '{}';
      const { violations } = await this.page.evaluate<axe.AxeResults>(`axe.run(${options})`);
      const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
      expect.soft(found, `${name} in the ${colorScheme} theme`).toEqual([]);
    }
    await this.#inspectSizes(name);
    await this.page.emulateMedia({ reducedMotion: null });
  }

  /** Does nothing unless CHATUR_SCREENSHOTS is set. */
  async photograph(name: string) {
    if (!process.env.CHATUR_SCREENSHOTS) return;
    await this.page.screenshot({ path: `screenshots/${name}.png`, animations: 'disabled' });
  }

  async #inspectSizes(name: string) {
    const isTable = (await this.page.locator('body:not(:has(dialog)) main > .board').count()) > 0;
    const photographs = process.env.CHATUR_SCREENSHOTS === 'all';
    if (!isTable && !photographs) return;
    const usual = { ...this.#screen, ...this.page.viewportSize() };
    for (const screen of SCREENS) {
      await useScreen(this.page, screen);
      const size = `${screen.width}x${screen.height}`;
      if (isTable) expect.soft(await cutOffParts(this.page, screen), `${name} at ${size}`).toEqual([]);
      if (photographs) await this.photograph(`${name}-${size}`);
    }
    await useScreen(this.page, usual);
  }
}

export interface Options {
  /** Runs the tests on the built web app. */
  onSite: boolean;
}

/** `phone` is started on the home screen. `anotherPhone` starts one more, with data of its own. */
export const test = base.extend<Options & { phone: Phone; anotherPhone: () => Promise<Phone> }>({
  onSite: [false, { option: true }],
  anotherPhone: async ({ browser, onSite }, use, info) => {
    const phones: Phone[] = [];
    await use(async () => {
      const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
      const phone = new Phone(await context.newPage(), onSite ? new StaticHost() : undefined);
      phone.inspects = !onSite;
      phones.push(phone);
      await phone.start();
      return phone;
    });
    for (const phone of phones) {
      // CI keeps its log, and no screenshot.
      if (info.status !== info.expectedStatus) await info.attach('screen', { body: await phone.describe() });
      await phone.page.context().close();
      await phone.stop();
    }
    expect(phones.flatMap((phone) => phone.scriptErrors)).toEqual([]);
  },
  phone: async ({ anotherPhone }, use) => use(await anotherPhone()),
});

export { expect };
