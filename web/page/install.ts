// A place on the home screen, and storage that the browser will not clear to make room.
import type { SiteStatus } from '../../ui/src/core/site';
import { report } from './status';

/** Chromium's offer to install, which no standard describes. */
type Offer = Event & { prompt(): Promise<unknown> };

let offer: Offer | undefined;

function wayWithoutOffer(): SiteStatus['install'] {
  // Only Apple's browsers have this. A Mac's has no touch screen, and installs from its menu.
  const { standalone } = navigator as { standalone?: boolean };
  if (standalone || matchMedia('(display-mode: standalone)').matches) return 'installed';
  return standalone === false && navigator.maxTouchPoints > 0 ? 'share-sheet' : 'menu';
}

async function learnPersistence(question: 'persisted' | 'persist'): Promise<void> {
  report({ isPersistent: await navigator.storage[question]().catch(() => false) });
}

export function followInstallation(): void {
  report({ install: wayWithoutOffer() });
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer = event as Offer;
    report({ install: 'prompt' });
  });
  addEventListener('appinstalled', () => {
    report({ install: 'installed' });
    void learnPersistence('persist');
  });
  if (!navigator.storage?.persist) return report({ isPersistent: false });
  void learnPersistence('persisted');
  // Firefox puts the question to the player, who should have seen the app first.
  addEventListener('click', () => void learnPersistence('persist'), { once: true, capture: true });
}

export async function install(): Promise<void> {
  const taken = offer;
  // An offer serves once.
  offer = undefined;
  report({ install: wayWithoutOffer() });
  await taken?.prompt();
}
