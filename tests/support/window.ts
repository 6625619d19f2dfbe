// The real Tauri window: WebKitGTK on a screen of its own, driven through WebKitWebDriver.
import { test as base, expect } from '@playwright/test';
import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Commands } from '../../ui/src/core/generated';
import { builtProgram, findProgram, freePort } from './programs';

const ANSWER_MS = 40_000;

type Element = Record<'element-6066-11e4-a52e-4f735466cecf', string>;

function need(program: string, debianPackage: string) {
  const path = findProgram(program);
  if (!path) throw new Error(`The window tests need ${program}, from the package ${debianPackage}.`);
  return path;
}

/** Ends a detached process together with all that it started. */
async function endGroup(child: ChildProcess | undefined, signal: NodeJS.Signals) {
  if (!child?.pid || child.exitCode !== null || child.signalCode !== null) return;
  process.kill(-child.pid, signal);
  await once(child, 'exit');
}

/** Runs in the window: the topmost usable element that has the selector and, if given, the name. */
function findUsable(selector: string, name: string | null) {
  const within = [...document.querySelectorAll('dialog[open]')].pop() ?? document;
  const words = (element: HTMLElement) => (element.getAttribute('aria-label') ?? element.innerText).trim();
  const found = [...within.querySelectorAll<HTMLElement>(selector)].find(
    (element) =>
      !element.matches(':disabled, [aria-disabled=true]') &&
      (name === null || new RegExp(name).test(words(element))),
  );
  found?.scrollIntoView({ block: 'nearest' });
  // A spinner or a countdown is not worth waiting for.
  const isMoving = document
    .getAnimations()
    .some((move) => Number(move.effect?.getComputedTiming().endTime) < 1000);
  return found && !isMoving ? found : null;
}

export class AppWindow {
  readonly folder = mkdtempSync(join(tmpdir(), 'chatur-'));
  data = join(this.folder, 'data');
  /** A file for the next start to open, as a file manager would name it. */
  opens?: string;
  #screen?: ChildProcess;
  #display = '';
  #driver?: ChildProcess;
  #address = '';

  async start() {
    const binary = builtProgram('chatur-shell');
    if (!existsSync(binary)) throw new Error('The window tests need `cargo build -p chatur-shell` first.');
    if (!this.#screen) await this.#startScreen();
    await this.#startDriver();
    const capabilities = {
      alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: this.opens ? [this.opens] : [] } },
    };
    const { sessionId } = await this.#send<{ sessionId: string }>('/session', { capabilities });
    this.#address += `/session/${sessionId}`;
    await this.#find('main', null);
    await this.run(() => {
      const faults = (Reflect.set(window, 'faults', []), Reflect.get(window, 'faults') as string[]);
      addEventListener('error', (event) => faults.push(event.message));
      addEventListener('unhandledrejection', (event) => faults.push(String(event.reason)));
      addEventListener('securitypolicyviolation', (event) => faults.push(`blocked ${event.blockedURI}`));
    });
  }

  /** Kills the app without warning, and opens it afresh on the same data. */
  async restart() {
    expect(await this.takeFaults()).toEqual([]);
    await endGroup(this.#driver, 'SIGKILL');
    await this.start();
  }

  async stop() {
    await endGroup(this.#driver, 'SIGKILL');
    await endGroup(this.#screen, 'SIGTERM');
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Script errors, and whatever the content security policy blocked, since this was last called. */
  takeFaults() {
    return this.run(() => ((Reflect.get(window, 'faults') ?? []) as string[]).splice(0));
  }

  /** Runs a function in the window. It cannot see the variables around it. */
  run<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args) {
    return this.#send<Awaited<Result>>('/execute/sync', { script: `return (${script})(...arguments)`, args });
  }

  /** Calls one of Tauri's commands, as the UI does. */
  async invoke(command: string, args: object) {
    type Invoke = (command: string, args: object) => Promise<unknown>;
    return this.run(
      (command, args) =>
        (Reflect.get(window, '__TAURI_INTERNALS__') as { invoke: Invoke }).invoke(command, args).then(
          (reply) => ({ reply, refusal: null }),
          (refusal: unknown) => ({ reply: null, refusal }),
        ),
      command,
      args,
    );
  }

  /** Calls the core, to set a scene or to learn what a player would see. */
  async call<Name extends keyof Commands>(command: Name, args: Commands[Name]['args']) {
    const { reply, refusal } = await this.invoke('call', { command, arguments: JSON.stringify(args) });
    if (refusal) throw new Error(`${command}: ${JSON.stringify(refusal)}`);
    return JSON.parse(String(reply)) as Commands[Name]['reply'];
  }

  /** Goes straight to a screen, such as `/memory`. */
  async open(path: string) {
    await this.run((path) => void (location.hash = path), path);
  }

  async back() {
    await this.run(() => history.back());
  }

  /** Clicks the button, link or choice whose name matches. */
  async press(name: RegExp) {
    await this.#click(await this.#find('button, a, label', name.source));
  }

  async clickSquare(square: string) {
    await this.#click(await this.#find(`[data-square="${square}"]`, null));
  }

  /** Clicks the two squares of a move such as `e2e4`. */
  async clickMove(move: string) {
    await this.clickSquare(move.slice(0, 2));
    await this.clickSquare(move.slice(2, 4));
  }

  async dragMove(move: string) {
    const from = await this.#find(`[data-square="${move.slice(0, 2)}"]`, null);
    const to = await this.#find(`[data-square="${move.slice(2, 4)}"]`, null);
    await this.#point(from, [{ type: 'pointerMove', origin: to, x: 0, y: 0, duration: 100 }]);
  }

  async expectPiece(square: string, piece: string) {
    const label = (square: string) =>
      document.querySelector(`[data-square="${square}"]`)?.getAttribute('aria-label') ?? '';
    await expect.poll(() => this.run(label, square)).toMatch(new RegExp(`^${square}, ${piece}`));
  }

  async expectText(text: RegExp) {
    await expect.poll(() => this.run(() => document.body.innerText)).toMatch(text);
  }

  /** Answers the system's save dialog with a path, or cancels it. WebDriver cannot reach that window. */
  async answerSaveDialog(path: string | null) {
    const env = { ...process.env, DISPLAY: this.#display };
    const xdotool = (...args: string[]) =>
      spawnSync(need('xdotool', 'xdotool'), args, { env, encoding: 'utf8' });
    const dialog = () => xdotool('search', '--onlyvisible', '--name', '^Save').stdout.trim();
    await expect.poll(dialog, { intervals: [50] }).not.toBe('');
    // With no window manager, nothing else gives it the keyboard.
    xdotool('windowfocus', '--sync', dialog());
    if (path) {
      xdotool('key', 'ctrl+a');
      xdotool('type', path);
    }
    // GTK drops a key that comes while it is still looking at the folder.
    await expect(() => {
      if (dialog()) xdotool('key', path ? 'Return' : 'Escape', 'sleep', '0.2');
      expect(dialog()).toBe('');
    }).toPass({ intervals: [200], timeout: 20_000 });
  }

  /** With CHATUR_SCREENSHOTS set, saves `screenshots/window-NAME.png`. */
  async photograph(name: string) {
    if (!process.env.CHATUR_SCREENSHOTS) return;
    await this.#find('*', null);
    mkdirSync('screenshots', { recursive: true });
    // The driver's own screenshot can wait for ever on a screen with no window manager.
    const area = ['-display', this.#display, '-window', 'root', '-crop', '390x844+0+0'];
    execFileSync(need('import', 'imagemagick'), [...area, `screenshots/window-${name}.png`]);
  }

  async #find(selector: string, name: string | null) {
    const found = () => this.run(findUsable, selector, name);
    await expect.poll(found, { message: `${selector} ${name ?? ''}`, intervals: [50] }).not.toBeNull();
    return (await found()) as unknown as Element;
  }

  #click(element: Element) {
    return this.#point(element, []);
  }

  /** Presses the mouse on an element, does `between`, and lets go. */
  async #point(origin: Element, between: object[]) {
    const down = [
      { type: 'pointerMove', origin, x: 0, y: 0 },
      { type: 'pointerDown', button: 0 },
    ];
    const actions = [...down, ...between, { type: 'pointerUp', button: 0 }];
    await this.#send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  async #send<Reply>(path: string, body?: object) {
    const response = await fetch(this.#address + path, {
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    const { value } = (await response.json()) as { value: Reply };
    if (!response.ok) throw new Error(`WebDriver refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  async #startScreen() {
    const args = ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp', '-noreset'];
    const screen = spawn(need('Xvfb', 'xvfb'), args, { detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
    this.#screen = screen;
    this.#display = `:${String((await once(screen.stdout, 'data'))[0]).trim()}`;
  }

  async #startDriver() {
    const port = await freePort();
    const env = {
      ...process.env,
      CHATUR_DATA: this.data,
      DISPLAY: this.#display,
      GDK_BACKEND: 'x11',
      // The save dialog would store its size and folder in the user's settings.
      GSETTINGS_BACKEND: 'memory',
      LANGUAGE: 'en',
      NO_AT_BRIDGE: '1',
      TAURI_WEBVIEW_AUTOMATION: 'true',
      // The screen has no graphics card, and imitating one is slow.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      // Keeps the web view's own files away from those of an installed Chatur.
      XDG_CACHE_HOME: this.folder,
      XDG_DATA_HOME: this.folder,
    };
    const driver = need('WebKitWebDriver', 'webkit2gtk-driver');
    this.#driver = spawn(driver, [`--port=${port}`], { detached: true, env, stdio: 'ignore' });
    this.#address = `http://127.0.0.1:${port}`;
    await expect(() => this.#send('/status')).toPass({ intervals: [50], timeout: 20_000 });
  }
}

/** `app` is started on the home screen. */
export const test = base.extend<{ app: AppWindow }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  app: async ({}, use) => {
    base.skip(process.platform !== 'linux', 'WebKitWebDriver drives a Tauri window only on Linux.');
    const app = new AppWindow();
    try {
      await app.start();
      await use(app);
      expect(await app.takeFaults()).toEqual([]);
    } finally {
      await app.stop();
    }
  },
});

export { expect };
