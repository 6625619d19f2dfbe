// Each way by which a reason reaches a screen, in a language that shares no letter with the core's English.
import app from '../ui/src/locales/th/refusals-app.json' with { type: 'json' };
import library from '../ui/src/locales/th/library.json' with { type: 'json' };
import online from '../ui/src/locales/th/online.json' with { type: 'json' };
import rooms from '../ui/src/locales/th/refusals-rooms.json' with { type: 'json' };
import rules from '../ui/src/locales/th/refusals-rules.json' with { type: 'json' };
import { expect, test } from './support/rooms';

test.use({ locale: 'th' });

test('an impossible position, a bad game and a wrong file are explained', async ({ phone }) => {
  const { page } = phone;
  await phone.open(`/editor?variant=makruk&fen=${encodeURIComponent('4k3/8/8/8/8/8/8/R7 w')}`);
  const noKing = rules['refusal.setup-no-king'].replace('{{side}}', rules['refusal.white']);
  await expect(phone.text(noKing)).toBeVisible();
  await phone.inspect('refusal-position');

  const bring = async (text: string) => {
    await page.reload();
    await phone.button(library['library.empty.import']).tap();
    const chooser = page.waitForEvent('filechooser');
    await phone.button(library['library.import.file']).tap();
    await (await chooser).setFiles({ name: 'games.pgn', mimeType: 'text/plain', buffer: Buffer.from(text) });
  };
  await phone.open('/library');
  await bring('%PDF-1.7');
  const notText = rules['refusal.pgn-not-text'].replace('{{kind}}', rules['refusal.file-pdf']);
  await expect(phone.text(app['refusal.nothing-imported'].replace('{{cause}}', notText))).toBeVisible();
  await phone.inspect('refusal-file');
  await bring('1. Nf6 *');
  const impossible = rules['refusal.move-text-impossible'].replace('{{piece}}', rules['refusal.knight']);
  await expect(phone.text(impossible.replace('{{to}}', 'f6'))).toBeVisible();
  await phone.inspect('refusal-game');
});

test("a room server's refusal is explained", async ({ phone, server }) => {
  await phone.call('online.connect', { address: server.address });
  await phone.open('/online');
  await phone.page.getByLabel(online['online.nickname']).fill('!!!');
  await phone.button(online['online.signUp']).tap();
  await expect(phone.text(rooms['refusal.nickname-needs-letter'])).toBeVisible();
  await phone.inspect('refusal-nickname');
});
