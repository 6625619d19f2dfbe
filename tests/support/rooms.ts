// A real room server, and the steps by which a player reaches a game on it.
import type { ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RoomsRequest, RoomsSettings } from '../../ui/src/core/generated';
import { test as base, expect, type Phone } from './phone';
import { moveList, play } from './play';
import { kill, startChatur } from './programs';
import { restoreLines } from './scenes';

export class RoomServer {
  readonly folder = mkdtempSync(join(tmpdir(), 'chatur-rooms-'));
  address = '127.0.0.1:0';
  /** In place of this version's `chatur`, from the next start. */
  program?: string;
  #process?: ChildProcess;

  /** A second start is on the same port and the same data. */
  async start(...options: string[]) {
    const { child, firstLine } = await startChatur(
      ['rooms', '--listen', this.address, '--data', this.folder, ...options],
      this.program,
    );
    [this.#process, this.address] = [child, new URL(firstLine).host];
  }

  async kill() {
    if (this.#process) await kill(this.#process);
  }
}

export const test = base.extend<{ server: RoomServer }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new RoomServer();
    await server.start();
    await use(server);
    await server.kill();
    rmSync(server.folder, { recursive: true, force: true });
  },
});

export async function enterAddress(phone: Phone, address: string) {
  await phone.link(/Play with others/).tap();
  await phone.button(/^Enter an address/).tap();
  await phone.page.getByLabel('Address or link').fill(address);
  await phone.button('Connect').tap();
}

/** Hosts on a port of its own, as other tests would want the usual one, and gives the address. */
export async function startHosting(phone: Phone, nickname: string) {
  await restoreLines(phone, { type: 'setting', key: 'online.hostPort', value: '0' });
  await phone.link(/Play with others/).tap();
  await phone.button(/^Host on this device/).tap();
  await chooseNickname(phone, nickname);
  return `127.0.0.1:${(await phone.call('online.view', {})).session?.hostPort}`;
}

/** Gives the recovery code. */
export async function chooseNickname(phone: Phone, nickname: string) {
  await phone.page.getByLabel('Nickname').fill(nickname);
  await phone.button('Continue').tap();
  const code = await phone.text(/^(\w{4}-){4}\w{4}$/).innerText();
  await phone.button('Done').tap();
  return code;
}

export async function signUp(phone: Phone, server: RoomServer, nickname: string) {
  await enterAddress(phone, server.address);
  return chooseNickname(phone, nickname);
}

export function choice(phone: Phone, name: string | RegExp) {
  return phone.page.getByRole('radio', { name, exact: true });
}

export async function ask(phone: Phone, request: RoomsRequest) {
  expect(await phone.call('online.ask', { request })).toHaveProperty('reply');
}

export async function roomOf(phone: Phone) {
  const room = (await phone.call('online.view', {})).session?.room;
  if (!room) throw new Error('the player is in no room');
  return room;
}

export async function createRoom(phone: Phone, settings: Partial<RoomsSettings>) {
  const usual = { game: 'chess', access: 'open', time: '5', minRating: 0, partnersShowCards: false } as const;
  await ask(phone, { type: 'create-room', settings: { ...usual, ...settings } });
}

/** Seats signed-up players in this order and starts their game, without the screens that lead there. */
export async function startGame(phones: [Phone, ...Phone[]], settings: Partial<RoomsSettings> = {}) {
  const [creator, ...others] = phones;
  await createRoom(creator, settings);
  for (const phone of others) await ask(phone, { type: 'join', room: (await roomOf(creator)).id });
  await expect.poll(async () => (await roomOf(creator)).lineup).toBe(others.length);
  for (const phone of phones) await ask(phone, { type: 'ready', ready: true, lineup: others.length });
  await ask(creator, { type: 'start' });
  for (const phone of phones) await phone.square('a1').waitFor();
}

/** White and Black, once the game is on both screens. */
export async function byColour(one: Phone, other: Phone): Promise<[Phone, Phone]> {
  for (const phone of [one, other]) await phone.square('a1').waitFor();
  return (await roomOf(one)).yourSeat === 0 ? [one, other] : [other, one];
}

/** Plays moves in turn, after the number that the game has already. */
export async function playOn([white, black]: [Phone, Phone], moves: string, before = 0, confirm = false) {
  for (const [index, move] of moves.split(' ').entries()) {
    const mover = (before + index) % 2 ? black : white;
    await expect(moveList(mover)).toHaveCount(before + index);
    await play(mover, move, before + index + 1, { confirm });
  }
}

export { expect };
