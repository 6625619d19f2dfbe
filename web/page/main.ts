// Starts the core, and gives the UI its way to it.
import type { Site } from '../../ui/src/core/site';
import { followInstallation, install } from './install';
import { leaveNote } from './notes';
import { hasRestarted, startCore } from './start';
import { status } from './status';
import { keepOffline, restart } from './updates';

/** The first screen's own files go first. */
const KEEP_AFTER_MS = 500;

let listener: ((json: string) => void) | undefined;
const core = startCore((json) => listener?.(json));

followInstallation();

// The browser's bars, and an installed app's, take the page's colour.
new MutationObserver(() => {
  const colour = getComputedStyle(document.documentElement).getPropertyValue('--page');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour);
}).observe(document.documentElement, { attributeFilter: ['data-theme'] });

const site: Site = {
  status,
  hasRestarted,
  install,
  restart,
  async connect(onevent) {
    listener = onevent;
    await core;
  },
  async call(command, json) {
    return (await core).call(command, json);
  },
  takeOver() {
    leaveNote('takes-over');
    location.reload();
  },
};

Object.assign(window, { __CHATUR_SITE__: site });
// Only now, as its modules look for that as they load. Meanwhile the core starts.
const ui = import('../../ui/src/main');

void Promise.allSettled([core, ui]).then(() => {
  document.querySelector('#splash')?.remove();
  setTimeout(keepOffline, KEEP_AFTER_MS);
});
