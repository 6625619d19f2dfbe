// A phone for tests: Chromium with touch, on its own `chatur web` process and SQLite file.
import { test as base, expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import type { ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Commands } from '../../ui/src/core/generated';
import { kill, startChatur } from './programs';

export class Phone {
  readonly folder = mkdtempSync(join(tmpdir(), 'chatur-'));
  readonly scriptErrors: string[] = [];
  url = '';
  #core?: ChildProcess;

  constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.scriptErrors.push(error.stack ?? error.message));
  }

  async start() {
    const { child, firstLine } = await startChatur('web', '--port', '0', '--data', this.folder);
    [this.#core, this.url] = [child, firstLine];
    await this.page.goto(this.url);
    await this.page.getByRole('heading', { level: 1 }).waitFor();
  }

  /** Ends the core without warning. */
  async kill() {
    if (this.#core) await kill(this.#core);
  }

  /** Kills the core, and opens the app afresh on the same data. */
  async restart() {
    await this.kill();
    await this.start();
  }

  async stop() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Goes straight to a screen, such as `/memory`. */
  async open(path: string) {
    await this.page.goto(`${this.url}#${path}`);
  }

  /** Calls the core, to set a scene or to learn what a player would see. */
  async call<Name extends keyof Commands>(name: Name, args: Commands[Name]['args']) {
    const response = await fetch(`${this.url}api/${name}`, { method: 'POST', body: JSON.stringify(args) });
    if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
    return (await response.json()) as Commands[Name]['reply'];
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

  /** Sends the app to the background, or brings it back. */
  async setHidden(hidden: boolean) {
    const told = this.page.waitForResponse('**/api/app.setVisible');
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      Object.defineProperty(document, 'visibilityState', {
        value: value ? 'hidden' : 'visible',
        configurable: true,
      });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
    await told;
  }

  /**
   * Checks the screen with axe-core in both themes. With CHATUR_SCREENSHOTS set, it also saves
   * `screenshots/NAME-THEME.png`; set to `all`, it does so at three more sizes.
   */
  async inspect(name: string) {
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
    if (process.env.CHATUR_SCREENSHOTS === 'all') await this.#photographOtherSizes(name);
    await this.page.emulateMedia({ reducedMotion: null });
  }

  /** Does nothing unless CHATUR_SCREENSHOTS is set. */
  async photograph(name: string) {
    if (!process.env.CHATUR_SCREENSHOTS) return;
    await this.page.screenshot({ path: `screenshots/${name}.png`, animations: 'disabled' });
  }

  async #photographOtherSizes(name: string) {
    const usual = this.page.viewportSize();
    for (const size of [
      { width: 390, height: 844 },
      { width: 844, height: 390 },
      { width: 1024, height: 768 },
    ]) {
      await this.page.setViewportSize(size);
      await this.photograph(`${name}-${size.width}x${size.height}`);
    }
    if (usual) await this.page.setViewportSize(usual);
  }
}

/** `phone` is started on the home screen. `anotherPhone` starts one more, with data of its own. */
export const test = base.extend<{ phone: Phone; anotherPhone: () => Promise<Phone> }>({
  anotherPhone: async ({ browser }, use) => {
    const phones: Phone[] = [];
    await use(async () => {
      const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
      const phone = new Phone(await context.newPage());
      phones.push(phone);
      await phone.start();
      return phone;
    });
    for (const phone of phones) {
      await phone.page.context().close();
      await phone.stop();
    }
    expect(phones.flatMap((phone) => phone.scriptErrors)).toEqual([]);
  },
  phone: async ({ anotherPhone }, use) => use(await anotherPhone()),
});

export { expect };
