// What the UI asks of a phone. The core is real; Tauri and the Kotlin or Swift behind it are a recorder.
import { FOUR_PEOPLE, openTable } from './support/cards';
import { importGames, manyGames } from './support/games';
import { memorise } from './support/memory';
import { expect, test, type Phone } from './support/phone';
import { openGame } from './support/play';

type Args = Record<string, unknown>;

interface Recorder {
  /** The latest arguments of each of the plugin's commands. */
  asked: Record<string, Args>;
  /** Another app opens a `chatur://` link, or a file with this text. */
  open: (linkOrText: string) => void;
  /** The shell's next command of each name fails with these words. */
  faults: Record<string, string>;
}

/** Runs in the page, before the app. */
function imitateTauri(launchLink: string | null) {
  const callbacks: ((message: object) => void)[] = [];
  const listeners: Record<string, number> = {};
  const emit = (event: string, payload: unknown) => callbacks[listeners[event] ?? -1]?.({ payload });
  // The shell outlives a reload of the page, and gives the link that launched it only once.
  let opened = sessionStorage.launched ? null : launchLink;
  sessionStorage.launched = true;
  let unread = '';
  const open = (linkOrText: string) => {
    opened = linkOrText;
    emit('opened', null);
  };
  const recorder: Recorder = { asked: {}, open, faults: {} };

  function takeOpened() {
    const taken = opened;
    opened = null;
    if (taken === null || taken.startsWith('chatur:')) return taken && { type: 'link', link: taken };
    unread = taken;
    return { type: 'file' };
  }

  function readOpened() {
    const piece = unread.slice(0, 50);
    unread = unread.slice(piece.length);
    return new TextEncoder().encode(piece).buffer;
  }

  new EventSource('/events/brief').onmessage = ({ data }) => emit('core', data);

  async function invoke(command: string, args: Args) {
    if (command === 'call') {
      const response = await fetch(`/api/${args.command}`, { method: 'POST', body: String(args.arguments) });
      return response.ok ? response.text() : Promise.reject(await response.json());
    }
    if (command === 'plugin:event|listen') listeners[String(args.event)] = Number(args.handler);
    const fault = recorder.faults[command];
    if (fault && Reflect.deleteProperty(recorder.faults, command)) return Promise.reject(fault);
    if (command === 'take_opened') return takeOpened();
    if (command === 'read_opened') return readOpened();
    if (command === 'save_file') return true;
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

function openFromAnotherApp(phone: Phone, linkOrText: string) {
  return phone.page.evaluate((what) => (Reflect.get(window, 'recorder') as Recorder).open(what), linkOrText);
}

function failNext(phone: Phone, faults: Recorder['faults']) {
  const set = (faults: Recorder['faults']) =>
    void ((Reflect.get(window, 'recorder') as Recorder).faults = faults);
  return phone.page.evaluate(set, faults);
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

test("the widget's link opens the trainer once, and an unknown link does nothing", async ({ phone }) => {
  await startAsApp(phone, 'chatur://memory');
  await expect(phone.page).toHaveURL(/#\/memory$/);
  await phone.open('/settings');
  await phone.page.getByRole('combobox', { name: 'Language' }).selectOption('es');
  await expect(phone.page.getByRole('combobox', { name: 'Idioma' })).toBeVisible();
  await openFromAnotherApp(phone, 'chatur://elsewhere');
  await expect(phone.page).toHaveURL(/#\/settings$/);
  await openFromAnotherApp(phone, 'chatur://memory');
  await expect(phone.page).toHaveURL(/#\/memory$/);
  await phone.page.goBack();
  await expect(phone.page).toHaveURL(/#\/settings$/);
});

test("another app's file is imported over whatever is open, and a failure is told", async ({ phone }) => {
  await startAsApp(phone);
  await failNext(phone, { read_opened: 'Permission denied' });
  await openFromAnotherApp(phone, manyGames(1));
  await expect(phone.text('The file could not be opened: Permission denied')).toBeVisible();
  await phone.photograph('not-opened');

  await openFromAnotherApp(phone, manyGames(2));
  await expect(phone.text('2 games added.')).toBeVisible();
  await openFromAnotherApp(phone, manyGames(5));
  await expect(phone.text('3 games added.')).toBeVisible();
  await phone.button('Done').tap();
  await expect(phone.text('5 games')).toBeVisible();

  await phone.button('Import').tap();
  const chooser = phone.page.waitForEvent('filechooser');
  await phone.button('Open a file').tap();
  expect(await (await chooser).element().evaluate((input) => input.isConnected)).toBe(true);
  await (
    await chooser
  ).setFiles({ name: 'a.pgn', mimeType: 'text/plain', buffer: Buffer.from(manyGames(6)) });
  await expect(phone.text('1 game added.')).toBeVisible();
  await expect(phone.page.locator('input[type=file]')).toHaveCount(0);
  await phone.button('Done').tap();
  await phone.button('Back').tap();
  await expect(phone.page).toHaveURL(/#\/$/);
});

test('a save that fails says why, and the next one goes through', async ({ phone }) => {
  await importGames(phone, manyGames(2));
  await startAsApp(phone);
  await phone.open('/library');
  await failNext(phone, { save_file: 'No space left on device' });
  for (const outcome of ['The file was not saved: No space left on device', '2 games exported']) {
    await phone.button('More').tap();
    await phone.button('Save PGN').tap();
    await expect(phone.text(outcome)).toBeVisible();
  }
});

test('a hand of cards and a memory position stay out of the app switcher', async ({ phone }) => {
  await startAsApp(phone);
  await asked(phone, 'hide_from_switcher').toEqual({ on: false });
  await openTable(phone, { players: FOUR_PEOPLE });
  await asked(phone, 'hide_from_switcher').toEqual({ on: true });
  await phone.open('/settings');
  await asked(phone, 'hide_from_switcher').toEqual({ on: false });

  await phone.call('memory.start', {
    source: 'dealt',
    variant: 'chess',
    setting: { pieces: 2, seconds: 32 },
  });
  await memorise(
    phone,
    () => phone.open('/memory/round'),
    () => phone.setHidden(true),
  );
  await asked(phone, 'hide_from_switcher').toEqual({ on: true });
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
