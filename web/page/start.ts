// From an empty page to an open core, or to the reason why there is none.
import type { Obstacle } from '../../ui/src/core/site';
import { download } from '../download';
import moduleUrl from '../generated/core_bg.wasm?url';
import { CoreWorker } from './core';
import { leaveNote, takeNote } from './notes';
import { claim } from './ownership';
import { report } from './status';

/** A second crash this soon after the restart would probably go on for ever. */
const SETTLED_AFTER_MS = 15_000;

export const hasRestarted = takeNote('crashed');

/** It is not streamed, which would need the host to know its type. */
async function loadModule(): Promise<{ module: WebAssembly.Module } | Obstacle> {
  if (!('WebAssembly' in window)) return 'too-old';
  const bytes = await download(moduleUrl);
  // Some hosts answer for a missing file with a page.
  if (!bytes || new TextDecoder().decode(bytes.slice(0, 4)) !== '\0asm') return 'download';
  return WebAssembly.compile(bytes).then(
    (module) => ({ module }),
    () => 'too-old',
  );
}

/** Rejects with the core's refusal, or with nothing once the status names an obstacle. */
export function startCore(onevent: (json: string) => void): Promise<CoreWorker> {
  return new Promise((resolve, reject) => {
    let core: CoreWorker | undefined;
    let isBlocked = false;

    function block(obstacle: Obstacle): void {
      if (isBlocked) return;
      isBlocked = true;
      core?.close();
      report({ obstacle });
      reject();
    }

    /** Every action is on the disk, so the page can begin again where it was, as after a kill. */
    function restart(): void {
      if (hasRestarted && performance.now() < SETTLED_AFTER_MS) return block('crashed');
      leaveNote('crashed');
      location.reload();
    }

    async function open(): Promise<void> {
      if (!isSecureContext) return block('insecure');
      if (!('locks' in navigator)) return block('too-old');
      core = new CoreWorker({ onevent, onobstacle: block, oncrash: restart });
      const loading = loadModule();
      const isOwner = await claim(() => block('elsewhere')).catch(() => block('no-storage'));
      if (!isOwner) return block('elsewhere');
      const loaded = await loading;
      if (typeof loaded === 'string') return block(loaded);
      await core.open(loaded.module);
      resolve(core);
    }

    // A page that the browser keeps for Back must not keep the files, and then comes back without them.
    addEventListener('pagehide', ({ persisted }) => persisted && core?.close());
    addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
    open().catch(reject);
  });
}
