// What only a phone can do, through the plugin in android/ and ios/. A browser may have a share sheet, and none of the rest.
import { t } from './i18n';
import { settings } from './settings.svelte';

/** The shell sets this on Android and iOS, before the page loads. */
export const onPhone = '__CHATUR_PHONE__' in window;

async function send(command: string, args: Record<string, unknown>): Promise<void> {
  const { invoke } = await import('@tauri-apps/api/core');
  await invoke(`plugin:phone|${command}`, args);
}

/** For comforts, without which the game goes on. */
export function request(command: string, args: Record<string, unknown>): void {
  if (onPhone) send(command, args).catch((error: unknown) => console.warn(command, error));
}

let secrets = 0;

function reportSecrets(): void {
  request('hide_from_switcher', { on: secrets > 0 });
}

/**
 * An attachment that keeps the app's picture out of the app switcher while its element is shown. Put it on what
 * outlasts the secret: the page hides that as the app leaves, but the system may picture the frame before.
 */
export function hideFromSwitcher(): (() => void) | undefined {
  if (!onPhone) return;
  secrets += 1;
  reportSecrets();
  return () => {
    secrets -= 1;
    reportSecrets();
  };
}

const excluded = new Set<Element>();

function reportExcluded(): void {
  const areas = [...excluded].map((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return { left, top, right, bottom };
  });
  request('exclude_from_gestures', { areas });
}

let reportIsDue = false;

function reportExcludedSoon(): void {
  if (reportIsDue) return;
  reportIsDue = true;
  requestAnimationFrame(() => {
    reportIsDue = false;
    reportExcluded();
  });
}

/** An attachment that keeps the system's edge gestures off an element, as far as the system allows. */
export function excludeFromGestures(element: Element): (() => void) | undefined {
  if (!onPhone) return;
  const sizes = new ResizeObserver(reportExcludedSoon);
  excluded.add(element);
  sizes.observe(element);
  return () => {
    sizes.disconnect();
    excluded.delete(element);
    reportExcludedSoon();
  };
}

function followExcluded(): void {
  if (excluded.size > 0) reportExcludedSoon();
}

export const canShare = onPhone || 'share' in navigator;

/** Opens the share sheet, where `canShare`. Gives `false` if the player is known to have called it off. */
export function shareText(text: string): Promise<boolean> {
  return onPhone ? send('share_text', { text }).then(() => true) : shareInBrowser({ text });
}

/** Opens a phone's share sheet on a PNG. */
export function sendPicture(base64: string): Promise<void> {
  return send('share_picture', { base64 });
}

export async function shareInBrowser(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return false;
    throw error;
  }
}

async function followInsets(): Promise<void> {
  const { Channel } = await import('@tauri-apps/api/core');
  const channel = new Channel<Record<string, number>>((insets) => {
    for (const [side, size] of Object.entries(insets)) {
      document.documentElement.style.setProperty(`--inset-${side}`, `${size}px`);
    }
    followExcluded();
  });
  await send('watch_insets', { channel });
}

function reportTheme(): void {
  const dark = document.documentElement.dataset.theme === 'dark';
  request('set_theme', { dark, followsSystem: settings.current.theme === 'system' });
}

/** Android checks natively too, for web views that run none of this. */
function webViewIsTooOld(): boolean {
  return !('HTMLDialogElement' in window && 'at' in Array.prototype && 'structuredClone' in window);
}

/** Call it once, before the first screen is drawn, so that nothing jumps when the insets arrive. */
export async function fitToDevice(): Promise<void> {
  if (webViewIsTooOld()) throw new Error(t('app.tooOld'));
  if (!onPhone) return;
  // Only in the app: in a browser, pinching is how some players read.
  const viewport = document.querySelector<HTMLMetaElement>('meta[name=viewport]');
  if (viewport) viewport.content += ', maximum-scale=1, user-scalable=no';
  new MutationObserver(reportTheme).observe(document.documentElement, { attributeFilter: ['data-theme'] });
  reportTheme();
  // The plugin outlives a reload of the page.
  reportSecrets();
  addEventListener('resize', followExcluded);
  addEventListener('scroll', followExcluded, { capture: true, passive: true });
  await followInsets().catch(console.warn);
}
