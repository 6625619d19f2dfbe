// The build lowers newer syntax for the oldest web views, Chromium 100 and iOS 15.4, and tsconfig.json's
// target keeps newer library functions out. These are what neither of them catches.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const TOO_NEW: Record<string, RegExp> = {
  ':has()': /:has\(/,
  'color-mix(), light-dark() and newer colour spaces': /\b(color-mix|light-dark|oklch|oklab)\(/,
  'container queries': /@container|container-type|\dcq(w|h|i|b|min|max)\b/,
  'translate, scale and rotate as properties':
    /^\s*(translate|scale|rotate): .*;$|style:(translate|scale|rotate)\b/,
  'overflow: clip': /overflow(-[xy])?: clip/,
  subgrid: /\bsubgrid\b/,
  'the lh unit': /\dr?lh\b/,
  'dynamic viewport units outside the tokens':
    /(?<!(--view-height: calc\(|@supports \(height: )\d*)\d[sdl]v[hw]\b/,
  'popovers and inert': /\s(popover|popovertarget|inert)(=|>|$)|\{inert\}/,
  'look-behind in a regular expression': /\(\?<[=!]/,
  'newer browser functions':
    /requestIdleCallback|AbortSignal\.(any|timeout)|URL\.(canParse|parse)|\.checkVisibility\(/,
  'newer array and object functions':
    /\.(toSorted|toReversed|toSpliced|findLast|findLastIndex|groupBy|withResolvers)\(/,
};

test('the UI uses nothing that the oldest web views lack', () => {
  const source = join(import.meta.dirname, '..');
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' });
  const found = files
    .filter((file) => /(?<!\.test|generated)\.(css|svelte|ts)$/.test(file))
    .flatMap((file) =>
      readFileSync(join(source, file), 'utf8')
        .split('\n')
        .flatMap((line, index) =>
          Object.keys(TOO_NEW)
            .filter((feature) => TOO_NEW[feature]?.test(line))
            .map((feature) => `${file}:${index + 1} uses ${feature}`),
        ),
    );
  expect(found).toEqual([]);
});
