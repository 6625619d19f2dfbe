// Draws web/public/icons from ui/src/icon.svg. Run it after changing that: `node scripts/lib/site/icons.js`.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inRoot, inTarget } from '../mobile/run.js';
import { tauri } from '../mobile/tauri.js';

const icon = readFileSync(inRoot('ui/src/icon.svg'), 'utf8');
/** The system cuts its own shape from these, and a mask may take all but a circle of 80%. */
const filled = (margin) =>
  icon
    .replace(/viewBox="[^"]*"/, `viewBox="${-margin} ${-margin} ${100 + 2 * margin} ${100 + 2 * margin}"`)
    .replace(/<rect[^>]*(fill="#\w+")[^>]*>/, '<rect x="-50" y="-50" width="200" height="200" $1/>');

const folder = inTarget('site-icons');
mkdirSync(folder, { recursive: true });
mkdirSync(inRoot('web/public/icons'), { recursive: true });
for (const [name, drawing, sizes] of [
  ['any', icon, [192, 512]],
  ['maskable', filled(8), [192, 512]],
  ['apple', filled(0), [180]],
]) {
  writeFileSync(join(folder, 'icon.svg'), drawing);
  tauri(['icon', join(folder, 'icon.svg'), '--output', folder, '--png', sizes.join()]);
  for (const size of sizes)
    copyFileSync(join(folder, `${size}x${size}.png`), inRoot('web/public/icons', `${name}-${size}.png`));
}
