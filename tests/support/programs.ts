import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

export function builtProgram(name: string) {
  return resolve(process.env.CARGO_TARGET_DIR ?? 'target', process.env.CHATUR_PROFILE ?? 'debug', name);
}

/** The first release's `chatur`, which `scripts/lib/first-release.js` builds. */
export const FIRST_RELEASE = resolve(
  process.env.CARGO_TARGET_DIR ?? 'target',
  'releases/aa90dad/target/debug/chatur',
);

export function findProgram(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts `chatur`, and waits for its first line. */
export async function startChatur(args: string[], program = builtProgram('chatur')) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const firstLine = await new Promise<string>((found, failed) => {
    createInterface(child.stdout).once('line', found);
    child
      .once('error', failed)
      .once('exit', (status) => failed(new Error(`chatur ${args[0]} exited: ${status}`)));
  });
  return { child, firstLine };
}

/** Ends a process with no chance to clean up, as a phone's system does. */
export async function kill(child: ChildProcess) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill('SIGKILL');
  await once(child, 'exit');
}
