// The main flows in the real Tauri window, whose engine is of the same family as iOS's.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/window';

test('chess: the computer replies, and the game outlives a kill', async ({ app }) => {
  expect(await app.run(() => [innerWidth, innerHeight])).toEqual([390, 844]);
  await app.photograph('home');
  await app.press(/^Chess/);
  await app.press(/^White/);
  await app.photograph('new-game');
  await app.press(/^Start/);
  await app.clickMove('e2e4');
  await app.expectPiece('e4', 'white pawn');
  // The reply is an event, which no command asked for.
  await app.expectText(/e4\s+[Na-h]+[56]/);
  await app.dragMove('g1f3');
  // The board shows a move at once, and the list only when it is stored.
  await app.expectText(/Nf3/);
  await app.photograph('chess');

  await app.restart();
  await app.expectPiece('f3', 'white knight');
  await app.back();
  await app.expectText(/Makruk/);
});

test('Makruk: a drag only previews, and an ending is drawn by the count', async ({ app }) => {
  await app.press(/^Makruk/);
  await app.press(/^White/);
  await app.press(/^Start/);
  await app.dragMove('g1e2');
  await app.photograph('makruk');
  await app.press(/^Confirm/);
  await app.expectText(/Ne2\s+\w+[5-8]/);

  const ending = { variant: 'makruk', fen: '8/8/8/8/4k3/8/R7/R2K4 w', side: 'white' } as const;
  const id = await app.call('play.new', { ...ending, twoPeople: false, level: 1, timeControl: null });
  await app.open(`/play/${id}`);
  for (const [turn, move] of ['a1b1', 'a2a8', 'b1a1', 'a8a7', 'a7a8'].entries()) {
    await app.expectText(new RegExp(`${4 + turn} / 8`));
    await app.clickMove(move);
    await app.press(/^Confirm/);
  }
  await app.expectText(/The count ran out/);
  await app.photograph('makruk-result');
});

test('card chess: a card pays for a move, and the computers answer', async ({ app }) => {
  await app.press(/^Card chess/);
  await app.press(/^Play the guided game/);
  await app.press(/^Let’s play/);
  await app.expectText(/Every move costs a card/);
  await app.clickMove('g1f3');
  await app.photograph('cards');
  await app.press(/^Confirm/);
  await app.expectText(/Blue took your knight/);
});

test('memory: a round is viewed, rebuilt and ranked', async ({ app }) => {
  await app.call('memory.start', { source: 'dealt', variant: 'chess', setting: { pieces: 2, seconds: 32 } });
  await app.open('/memory/round');
  await app.expectText(/I’m ready/);
  const kings = await app.run(() =>
    [...document.querySelectorAll('[data-square][aria-label*=king]')].map(
      (square) => square.getAttribute('aria-label') ?? '',
    ),
  );
  await app.press(/^I’m ready/);
  for (const [square = '', king] of kings.map((label) => label.split(', '))) {
    await app.press(new RegExp(`^${king}`));
    await app.clickSquare(square);
    await app.expectPiece(square, king ?? '');
  }
  await app.press(/^Submit/);
  await app.expectText(/100%/);
  await app.photograph('memory');
});

test('rooms: the window hosts, and shows its room', async ({ app }) => {
  await app.press(/^Play with others/);
  await app.press(/^Host on this device/);
  await app.expectText(/Nickname/);
  await app.call('online.ask', { request: { type: 'register', nickname: 'Mali' } });
  await app.press(/^New room/);
  await app.press(/^Create room/);
  await app.expectText(/Waiting for players/);
  await app.photograph('room');
});

test('the library takes a game from the clipboard, and reviews it', async ({ app }) => {
  const text = '[White "Émile"] [Black "น้อย"]\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0';
  await app.invoke('plugin:clipboard-manager|write_text', { text });
  await app.press(/^Library/);
  await app.press(/^Import games/);
  await app.photograph('import');
  await app.press(/^Paste/);
  await app.press(/^Done/);
  await app.expectText(/Émile – น้อย/);
  await app.photograph('library');

  await app.press(/^Options for/);
  await app.press(/^Copy PGN/);
  await app.expectText(/Copied/);
  expect((await app.invoke('plugin:clipboard-manager|read_text', {})).reply).toContain('[Result "1-0"]');
  await app.press(/^Émile/);
  await app.press(/^Next/);
  await app.expectPiece('e4', 'white pawn');
  await app.photograph('review');
});

test('a file that starts the app is imported once, and a backup is saved by the dialog', async ({ app }) => {
  app.opens = join(app.folder, 'Émile’s games.pgn');
  // The second game is beyond the first piece that the shell sends.
  const game = (white: string) => `[White "${white}"]\n\n1. e4 e5 1-0\n\n`;
  writeFileSync(app.opens, game('Émile') + '\n'.repeat(1 << 20) + game('น้อย'));
  await app.restart();
  await app.expectText(/2 games added/);
  await app.photograph('opened');
  expect(await app.invoke('take_opened', {})).toEqual({ reply: null, refusal: null });
  expect(existsSync(app.opens)).toBe(true);
  await app.press(/^Done/);
  await app.press(/^More/);

  const outbox = () => readdirSync(join(app.data, 'outbox'));
  await app.press(/^Save PGN/);
  await app.answerSaveDialog(null);
  await expect.poll(outbox).toEqual([]);

  const backup = join(app.folder, 'backup.jsonl');
  await app.open('/data');
  await app.press(/^Save a backup/);
  await app.answerSaveDialog(backup);
  await app.expectText(/Backup saved/);
  expect(readFileSync(backup, 'utf8')).toMatch(/^{"type":"chatur-backup"[^]*น้อย[^]*{"type":"end"}\n$/);
  expect(outbox()).toEqual([]);
});

test('data that cannot be opened is explained, and can be tried again', async ({ app }) => {
  app.data = join(app.folder, 'a-file');
  writeFileSync(app.data, '');
  await app.restart();
  await app.expectText(/The data folder .*a-file cannot be created/);
  await app.photograph('cannot-start');
  rmSync(app.data);
  await app.press(/^Try again/);
  await app.expectText(/Makruk/);
});

test('the page may do no more than it needs', async ({ app }) => {
  const unknown = await app.invoke('call', { command: 'no.such', arguments: '{}' });
  expect(unknown.refusal).toMatchObject({ code: expect.any(String), message: expect.any(String) });

  const path = await app.invoke('plugin:path|resolve_directory', { directory: 1 });
  expect(path.refusal).toMatch(/not allowed/);
  const saved = await app.invoke('save_file', { path: join(app.data, 'chatur.sqlite') });
  expect(saved.refusal).toBe('no file is waiting to be saved');
  await app.run(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
  });
  await expect.poll(() => app.takeFaults()).toEqual(['blocked inline']);
  expect(await app.run(() => document.title)).toBe('Chatur');
});
