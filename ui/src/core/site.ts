// What the web app's page, in web/page, offers the UI. The other faces have none of it.
import type { Readable } from 'svelte/store';

/** Why nothing can be played in this tab. */
export type Obstacle =
  'elsewhere' | 'still-open' | 'insecure' | 'no-storage' | 'too-old' | 'download' | 'crashed';

export interface SiteStatus {
  obstacle?: Obstacle;
  /** A later release is here, whole. */
  hasUpdate: boolean;
  /** How this browser installs an app. */
  install: 'installed' | 'prompt' | 'share-sheet' | 'menu';
  /** The browser has promised not to clear the data to make room. */
  isPersistent: boolean;
}

export interface Site {
  status: Readable<SiteStatus>;
  /** The core crashed, and this page has replaced the one that it ran in. */
  hasRestarted: boolean;
  connect(onevent: (json: string) => void): Promise<void>;
  /** Rejects with the core's refusal. */
  call(command: string, json: string): Promise<string>;
  /** Shows the browser's own prompt. */
  install(): Promise<void>;
  /** Loads the page again, from the latest release that is here. */
  restart(): void;
  /** Takes the data from the tab that has it. */
  takeOver(): void;
}

export const site = (globalThis as { __CHATUR_SITE__?: Site }).__CHATUR_SITE__;
