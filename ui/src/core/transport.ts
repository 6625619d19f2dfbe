// The only module that knows whether the core is behind Tauri, in a worker or behind `chatur web`.
import type { Commands, Events, RefusalCode, RefusalReason } from './generated';
import { t } from './i18n';
import { explain } from './refusals';
import { site } from './site';

export const inTauri = '__TAURI_INTERNALS__' in window;

const bus = new EventTarget();

/** A command that the core refused, or that never reached it. Nothing has changed. */
export class CoreError extends Error {
  constructor(
    readonly code: RefusalCode | 'unreachable',
    message: string,
    readonly reason?: RefusalReason,
  ) {
    super(message);
  }
}

/** Why something failed, in the player's language. */
export function messageOf(error: unknown): string {
  if (error instanceof CoreError && error.reason) return explain(error.reason);
  if (error instanceof CoreError && error.code === 'unreachable' && !error.message)
    return t('app.unreachable');
  return error instanceof Error ? error.message : String(error);
}

function refusal(body: unknown): CoreError {
  const { code = 'unreachable', message = '', reason } = (body ?? {}) as Partial<CoreError>;
  if (code === 'damaged') bus.dispatchEvent(new CustomEvent('damaged'));
  return new CoreError(code, message, reason);
}

function refuse(body: unknown): never {
  throw refusal(body);
}

async function sendToTauri(command: string, json: string): Promise<unknown> {
  const { invoke } = await import('@tauri-apps/api/core');
  return JSON.parse(await invoke<string>('call', { command, arguments: json }).catch(refuse));
}

async function sendToServer(command: string, json: string): Promise<unknown> {
  // Keepalive lets the news that the page is closing outlive the page.
  const request = { method: 'POST', body: json, keepalive: command === 'app.setVisible' };
  const response = await fetch(`/api/${command}`, request).catch(() => null);
  if (response?.status === 413) throw new CoreError('bad-request', t('app.tooLarge'));
  if (!response?.ok) throw refusal(await response?.json().catch(() => null));
  return response.json();
}

export function call<Name extends keyof Commands>(
  command: Name,
  args: Commands[Name]['args'],
): Promise<Commands[Name]['reply']> {
  const json = JSON.stringify(args);
  if (site) return site.call(command, json).then(JSON.parse, refuse);
  return (inTauri ? sendToTauri : sendToServer)(command, json) as Promise<Commands[Name]['reply']>;
}

/**
 * `reconnected` means that events may have been missed: a screen should ask for its state again.
 * `damaged` means that a command has met stored data that cannot be read.
 */
type AllEvents = Events & { reconnected: null; damaged: null };

/** Listens to the core, and returns the way to stop, so it can be the whole body of an `$effect`. */
export function on<Name extends keyof AllEvents>(
  name: Name,
  listener: (payload: AllEvents[Name]) => void,
): () => void {
  const handle = (event: Event): void => listener((event as CustomEvent<AllEvents[Name]>).detail);
  bus.addEventListener(name, handle);
  return () => bus.removeEventListener(name, handle);
}

function dispatch(json: string): void {
  const { name, payload } = JSON.parse(json) as { name: string; payload: unknown };
  bus.dispatchEvent(new CustomEvent(name, { detail: payload }));
}

/** Resolves once events are flowing, so that none can fall between a command and its news. */
export async function connect(): Promise<void> {
  if (site) return site.connect(dispatch).catch(refuse);
  if (inTauri) {
    const { listen } = await import('@tauri-apps/api/event');
    await listen<string>('core', (event) => dispatch(event.payload));
    return;
  }
  const source = new EventSource('/events/brief');
  source.onmessage = (event: MessageEvent<string>) => dispatch(event.data);
  await new Promise((resolve, reject) => {
    source.onopen = resolve;
    source.onerror = () => reject(refusal(null));
  });
  source.onopen = () => bus.dispatchEvent(new CustomEvent('reconnected'));
}
