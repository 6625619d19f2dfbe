// The worker that holds the core and the player's files.
import type { Obstacle } from '../../ui/src/core/site';
import start, { Core } from '../generated/core';
import { OPENING, type FromCore, type ToCore } from '../messages';
import { Browser } from './browser';
import { Files } from './files';

/** How long the worker of a page that has gone, or given way, may take to let go of the files. */
const PATIENCE_MS = 6000;
const RETRY_MS = 50;
/** Chromium and Firefox say the first of a file that is in use, and WebKit the second. */
const IN_USE = ['NoModificationAllowedError', 'InvalidStateError'];

const tell = (message: FromCore): void => postMessage(message);
const browser = new Browser(tell);
let opened: { core: Core; files: Files } | undefined;

/** As they were at first. Called on no file, such a method rejects where today's throws. */
function filesAreAsynchronous(): boolean {
  try {
    Promise.resolve(FileSystemSyncAccessHandle.prototype.getSize()).catch(() => undefined);
    return true;
  } catch {
    return false;
  }
}

async function openFiles(): Promise<Files | Obstacle> {
  if (!('FileSystemSyncAccessHandle' in self)) return 'no-storage';
  if (filesAreAsynchronous()) return 'too-old';
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await Files.open();
    } catch (error) {
      if (!(error instanceof DOMException && IN_USE.includes(error.name))) return 'no-storage';
      if (performance.now() > deadline) return 'still-open';
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** The core throws its refusals as text. Anything else is a crash. */
async function answer(id: number, work: () => string | Promise<string>): Promise<void> {
  try {
    tell({ type: 'reply', id, json: await work() });
  } catch (error) {
    if (typeof error === 'string') tell({ type: 'refusal', id, json: error });
    else reportError(error);
  }
}

async function open(module: WebAssembly.Module): Promise<void> {
  const [files] = await Promise.all([openFiles(), start({ module_or_path: module })]);
  if (typeof files === 'string') return tell({ type: 'obstacle', obstacle: files });
  await answer(OPENING, () => {
    opened = { core: new Core(browser, files), files };
    return 'null';
  });
}

async function giveWay(): Promise<void> {
  // Hiding stores the clocks.
  await opened?.core.call('app.setVisible', '{"visible":false}').catch(() => undefined);
  opened?.files.close();
  close();
}

onmessage = ({ data }: MessageEvent<ToCore>) => {
  const core = opened?.core;
  if (data.type === 'open') void open(data.module);
  else if (data.type === 'close') void giveWay();
  else if (data.type !== 'call') browser.hear(data);
  else if (core) void answer(data.id, () => core.call(data.command, data.json));
};

// The page hears of errors, and not of these.
onunhandledrejection = ({ reason }) => reportError(reason);
