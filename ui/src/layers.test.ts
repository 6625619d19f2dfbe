// The direction of imports is held by ESLint, so these show that its rule can fail.
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { beforeAll, expect, test } from 'vitest';

const eslint = new ESLint({
  cwd: join(import.meta.dirname, '../..'),
  ruleFilter: ({ ruleId }) => ruleId === 'no-restricted-syntax',
});

async function complaints(file: string, code: string): Promise<string[]> {
  const text = file.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code;
  const results = await eslint.lintText(text, { filePath: `ui/src/${file}` });
  return results.flatMap(({ messages }) => messages.map(({ message }) => message));
}

// Loading the parsers is slow on a busy machine.
beforeAll(() => complaints('kit/A.svelte', ''), 60_000);

const WRONG_WAY = [expect.stringContaining('may import only the layers before its own')];

test.each([
  "import { a } from '../review/tree';",
  "import '../review/tree';",
  "import type { A } from '../review/tree';",
  "type A = import('../review/tree').A;",
  "export { a } from '../review/tree';",
  "export * from '../review/tree';",
  "void import('../review/Review.svelte');",
  "import.meta.glob(['../*/words.ts']);",
])('the library is refused %s', async (code) => {
  expect(await complaints('library/a.ts', code)).toEqual(WRONG_WAY);
  expect(await complaints('library/A.svelte', code)).toEqual(WRONG_WAY);
});

test.each([
  ['game/a.ts', '../cards/players'],
  ['core/a.svelte.ts', '../kit/icon'],
  ['cards/a.ts', '../memory/words'],
  ['online/room/A.svelte', '../../home/Home.svelte'],
  ['home/a.ts', '../App.svelte'],
])('%s may not import %s', async (file, path) => {
  expect(await complaints(file, `import '${path}';`)).toEqual(WRONG_WAY);
});

test.each([
  ['review/a.ts', '../library/words'],
  ['online/room/A.svelte', '../../cards/seats'],
  ['online/room/A.svelte', '../words'],
  ['core/a.ts', 'svelte'],
])('%s may import %s', async (file, path) => {
  expect(await complaints(file, `import '${path}';`)).toEqual([]);
});

test.each([
  "import './../cards/seats';",
  "import '../core/../cards/seats';",
  "import '/src/cards/seats';",
  'void import(`../${name}/seats.ts`);',
])('a path that hides its folder is refused: %s', async (code) => {
  expect(await complaints('game/a.ts', code)).toEqual([expect.stringContaining('shortest relative path')]);
});

test.each(['shogi/a.ts', 'shogi/board/A.svelte'])('%s is in no layer', async (file) => {
  expect(await complaints(file, '')).toEqual([expect.stringContaining('Add this folder to UI_LAYERS')]);
});
