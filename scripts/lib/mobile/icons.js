// Every size of icon that a phone wants, drawn from ui/src/icon.svg.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { inRoot, inTarget, Problem } from './run.js';
import { tauri } from './tauri.js';

/** A launcher may crop all but the middle 66 of an adaptive icon's 108 units. */
const ADAPTIVE_VIEW = 'viewBox="-27 -27 154 154"';

/** Returns a folder that holds `android` and `ios`. */
export function drawIcons() {
  const folder = inTarget('mobile/icons');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const icon = readFileSync(inRoot('ui/src/icon.svg'), 'utf8');
  const [tile, colour] = /<rect[^>]*fill="(#\w+)"[^>]*>/.exec(icon) ?? [];
  if (!tile) throw new Problem('ui/src/icon.svg must begin with a filled <rect>, which is its background.');
  writeFileSync(join(folder, 'whole.svg'), icon);
  writeFileSync(join(folder, 'figure.svg'), icon.replace(tile, '').replace(/viewBox="[^"]*"/, ADAPTIVE_VIEW));
  const layers = { android_fg: 'figure.svg', android_monochrome: 'figure.svg', bg_color: colour };
  writeFileSync(join(folder, 'icon.json'), JSON.stringify({ default: 'whole.svg', ...layers }));
  tauri(['icon', join(folder, 'icon.json'), '--output', folder], { stdio: ['ignore', 'inherit', 'pipe'] });
  for (const name of readdirSync(join(folder, 'ios'))) {
    const path = join(folder, 'ios', name);
    writeFileSync(path, withoutAlpha(readFileSync(path)));
  }
  return folder;
}

const PNG = { signatureBytes: 8, colourTypeAt: 9, rgb: 2, rgba: 6 };

function readChunks(png) {
  const chunks = [];
  for (let at = PNG.signatureBytes; at < png.length; at += png.readUInt32BE(at) + 12) {
    chunks.push([png.toString('ascii', at + 4, at + 8), png.subarray(at + 8, at + 8 + png.readUInt32BE(at))]);
  }
  return chunks;
}

function chunk(type, data) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** The App Store refuses an icon that has an alpha channel, even an opaque one such as Tauri writes. */
function withoutAlpha(png) {
  const chunks = readChunks(png);
  const header = Buffer.from(chunks[0][1]);
  if (header[PNG.colourTypeAt] !== PNG.rgba) return png;
  header[PNG.colourTypeAt] = PNG.rgb;
  const rows = inflateSync(Buffer.concat(chunks.flatMap(([type, data]) => (type === 'IDAT' ? [data] : []))));
  // A row is a filter's number and then pixels. Filters treat each channel apart, so they still hold.
  const rowBytes = 1 + 4 * header.readUInt32BE(0);
  const rgb = rows.filter((_, at) => at % rowBytes === 0 || (at % rowBytes) % 4 !== 0);
  const body = [chunk('IHDR', header), chunk('IDAT', deflateSync(rgb)), chunk('IEND', Buffer.alloc(0))];
  return Buffer.concat([png.subarray(0, PNG.signatureBytes), ...body]);
}
