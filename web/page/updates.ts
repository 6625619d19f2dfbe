// Keeping the app for use offline, and changing to a later release when the player asks.
import { report } from './status';

/** An installed app may stay open for weeks, and a browser looks for an update only when a page loads. */
const LOOK_EVERY_MS = 60 * 60_000;

let registration: ServiceWorkerRegistration | undefined;
let isRestarting = false;

/** A first visit can straddle a release, and another tab can change to one. */
async function followController(): Promise<void> {
  if (isRestarting) return location.reload();
  const isOurRelease = await caches.match(import.meta.url, { ignoreSearch: true });
  if (!isOurRelease) report({ hasUpdate: true });
}

async function register(): Promise<void> {
  const found = (registration = await navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' }));
  // The first release also waits for a moment, with none before it.
  const look = (): void => void (found.waiting && found.active && report({ hasUpdate: true }));
  found.onupdatefound = () => found.installing?.addEventListener('statechange', look);
  found.installing?.addEventListener('statechange', look);
  look();
  if (!found.installing) await found.update();
}

export function keepOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  let lookedAt = Date.now();
  // Without a network, or after a broken download, the present release stays and the next look tries again.
  const look = (): void => {
    lookedAt = Date.now();
    register().catch((error: unknown) => console.warn('No release was downloaded:', error));
  };
  navigator.serviceWorker.addEventListener('controllerchange', followController);
  addEventListener('online', look);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && Math.abs(Date.now() - lookedAt) > LOOK_EVERY_MS) look();
  });
  look();
}

/** Loads the page again, from the latest release that is here. */
export function restart(): void {
  isRestarting = true;
  if (registration?.waiting) registration.waiting.postMessage('take-over');
  else location.reload();
}
