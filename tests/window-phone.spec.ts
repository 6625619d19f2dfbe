// What the UI asks of a phone. The core is real; Tauri and the Kotlin or Swift behind it are a recorder.
import { expect, test, type Phone } from './support/phone';
import { openGame } from './support/play';

type Args = Record<string, unknown>;

interface Recorder {
  /** The latest arguments of each of the plugin's commands. */
  asked: Record<string, Args>;
  openLink: (link: string) => void;
}

/** Runs in the page, before the app. */
function imitateTauri(launchLink: string | null) {
  const callbacks: ((message: object) => void)[] = [];
  const listeners: Record<string, number> = {};
  const emit = (event: string, payload: unknown) => callbacks[listeners[event] ?? -1]?.({ payload });
  const recorder: Recorder = { asked: {}, openLink: (link) => emit('deep-link://new-url', [link]) };
  new EventSource('/events/brief').onmessage = ({ data }) => emit('core', data);

  async function invoke(command: string, args: Args) {
    if (command === 'call') {
      const response = await fetch(`/api/${args.command}`, { method: 'POST', body: String(args.arguments) });
      return response.ok ? response.text() : Promise.reject(await response.json());
    }
    if (command === 'plugin:event|listen') listeners[String(args.event)] = Number(args.handler);
    if (command === 'plugin:deep-link|get_current') return launchLink && [launchLink];
    if (command === 'plugin:phone|watch_insets') {
      const { id } = args.channel as { id: number };
      callbacks[id]?.({ index: 0, message: { top: 30, right: 0, bottom: 20, left: 0 } });
    } else {
      recorder.asked[command.replace('plugin:phone|', '')] = args;
    }
    return null;
  }

  const transformCallback = (callback: (message: object) => void) => callbacks.push(callback) - 1;
  Object.assign(window, {
    recorder,
    __CHATUR_PHONE__: true,
    __TAURI_INTERNALS__: { invoke, transformCallback },
  });
}

async function startAsApp(phone: Phone, launchLink: string | null = null) {
  await phone.page.addInitScript(imitateTauri, launchLink);
  await phone.page.reload();
  await phone.page.getByRole('heading', { level: 1 }).waitFor();
}

function asked(phone: Phone, command: string) {
  const latest = (command: string) => (Reflect.get(window, 'recorder') as Recorder).asked[command];
  return expect.poll(() => phone.page.evaluate(latest, command));
}

async function boardArea(phone: Phone) {
  const { left, top, right, bottom } = await phone
    .square('a1')
    .evaluate((square) => square.parentElement?.getBoundingClientRect().toJSON() as DOMRect);
  return { left, top, right, bottom };
}

test('a game keeps the screen on, edge gestures off its board, and clear of the system bars', async ({
  phone,
}) => {
  await phone.page.clock.install();
  await startAsApp(phone);
  await expect(phone.page.locator('meta[name=viewport]')).toHaveAttribute('content', /user-scalable=no/);
  await openGame(phone, { twoPeople: true });
  await asked(phone, 'keep_screen_on').toEqual({ on: true });
  await asked(phone, 'exclude_from_gestures').toEqual({ areas: [await boardArea(phone)] });
  expect(await phone.page.getByRole('main').boundingBox()).toEqual({ x: 0, y: 30, width: 360, height: 590 });

  await phone.page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(() => boardArea(phone)).toMatchObject({ top: 30, bottom: 370 });
  await asked(phone, 'exclude_from_gestures').toEqual({ areas: [await boardArea(phone)] });

  await phone.page.clock.fastForward('21:00');
  await asked(phone, 'keep_screen_on').toEqual({ on: false });
  await phone.tapMove('e2e4');
  await asked(phone, 'keep_screen_on').toEqual({ on: true });
  await asked(phone, 'plugin:haptics|impact_feedback').toEqual({ style: 'light' });

  await phone.page.goBack();
  await asked(phone, 'keep_screen_on').toEqual({ on: false });
  await asked(phone, 'exclude_from_gestures').toEqual({ areas: [] });
});

test("the system's bars follow the app's theme", async ({ phone }) => {
  await startAsApp(phone);
  await asked(phone, 'set_theme').toEqual({ dark: false, followsSystem: true });
  await phone.open('/settings');
  await phone.page.getByRole('radio', { name: 'Dark' }).tap();
  await asked(phone, 'set_theme').toEqual({ dark: true, followsSystem: false });
});

test("the widget's link opens the memory trainer, and an unknown link does nothing", async ({ phone }) => {
  await startAsApp(phone, 'chatur://memory');
  await expect(phone.page).toHaveURL(/#\/memory$/);
  await phone.open('/settings');
  const open = (link: string) =>
    phone.page.evaluate((link) => (Reflect.get(window, 'recorder') as Recorder).openLink(link), link);
  await open('chatur://elsewhere');
  await open('chatur://memory');
  await expect(phone.page).toHaveURL(/#\/memory$/);
  await phone.page.goBack();
  await expect(phone.page).toHaveURL(/#\/settings$/);
});

test('a web view that is too old is told so', async ({ phone }) => {
  await phone.page.addInitScript(() => Reflect.deleteProperty(window, 'HTMLDialogElement'));
  await phone.page.reload();
  await expect(phone.text('web view is too old')).toBeVisible();
});

test('the settings lead to the third-party notices', async ({ phone }) => {
  await phone.open('/settings');
  await phone.link('Open-source licences').tap();
  await phone.text('OFL-1.1').tap();
  await expect(phone.text('The Inter Project Authors')).toBeVisible();
  await phone.inspect('licences');
});
