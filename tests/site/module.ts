import type { Page } from '@playwright/test';
import type * as Bindings from '../../web/generated/core';
import { StaticHost } from '../support/site';

/** Runs `work` in a worker, on the WebAssembly module that `scripts/site` last built. It cannot see the variables around it. */
export async function inModule<Result>(
  page: Page,
  work: (bindings: typeof Bindings, argument: number) => Result,
  argument: number,
) {
  const host = Object.assign(new StaticHost(), { folder: 'web/generated' });
  const script = `import * as bindings from './core.js';
    await bindings.default({ module_or_path: await (await fetch('core_bg.wasm')).arrayBuffer() });
    postMessage((${work})(bindings, ${argument}));`;
  const made: Record<string, [string, string]> = {
    'index.html': ['text/html', ''],
    'work.js': ['text/javascript', script],
  };
  host.intercept = (name, response) =>
    name in made && Boolean(response.setHeader('Content-Type', made[name][0]).end(made[name][1]));
  await host.start();
  try {
    await page.goto(host.url);
    return await page.evaluate(
      () =>
        new Promise<Result>((resolve, reject) => {
          const worker = new Worker('work.js', { type: 'module' });
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = ({ message }) => reject(new Error(message));
        }),
    );
  } finally {
    await host.stop();
  }
}
