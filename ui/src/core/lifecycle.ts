// Starts the app, and tells the core when it leaves the screen.
import { releaseAudio } from './feedback';
import { adoptFlips } from './flips';
import { startLanguage } from './i18n';
import { attempt, toast } from './notices.svelte';
import { explain } from './refusals';
import { router } from './router.svelte';
import { settings } from './settings.svelte';
import { fitToDevice } from './native';
import { followOpened } from './opened';
import { call, connect, on } from './transport';

function reportVisibility(): void {
  if (document.hidden) releaseAudio();
  void attempt(call('app.setVisible', { visible: !document.hidden }));
}

const DAMAGE = '/data/damage';
let isCheckingData = false;

/** Asking for the status has the core check its whole file, and set it aside if it is damaged. */
async function checkData(): Promise<void> {
  if (isCheckingData) return;
  isCheckingData = true;
  const status = await attempt(call('backup.status', {}));
  if (status?.damage && location.hash !== `#${DAMAGE}`) router.go(DAMAGE, { replace: true });
  isCheckingData = false;
}

export async function startApp(): Promise<void> {
  const starting = connect().then(() => call('app.start', {}));
  // A failure to start must be told in some language too.
  await startLanguage((await starting.catch(() => null))?.settings.language ?? null);
  const startup = await starting;
  settings.adopt(startup.settings);
  adoptFlips(startup.flipped);
  on('app.fault', (fault) => toast(explain(fault.reason), { tone: 'error' }));
  on('damaged', checkData);
  on('reconnected', reportVisibility);
  document.addEventListener('visibilitychange', reportVisibility);
  await fitToDevice();
  router.start(startup.resume);
  if (startup.damaged) router.go(DAMAGE);
  followOpened().catch(console.warn);
}
