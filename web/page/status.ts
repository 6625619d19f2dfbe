import { writable } from 'svelte/store';
import type { SiteStatus } from '../../ui/src/core/site';

export const status = writable<SiteStatus>({ hasUpdate: false, install: 'menu', isPersistent: true });

export function report(news: Partial<SiteStatus>): void {
  status.update((before) => ({ ...before, ...news }));
}
