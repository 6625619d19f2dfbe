// The module that ships, against the native engine.
import { expect, test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { builtProgram } from '../support/programs';
import { inModule } from './module';

test('the vector kernel equals the scalar one, and the search visits the nodes that the native one does', async ({
  page,
}) => {
  const DEPTH = 10;
  const { kernels, nodes } = await inModule(
    page,
    ({ Searcher }, depth) => ({
      kernels: Array.from({ length: 2000 }, (_, seed) => [...Searcher.kernels(seed)]),
      nodes: Searcher.bench(depth)[0],
    }),
    DEPTH,
  );
  expect(new Set(kernels.map(([vector]) => vector)).size).toBeGreaterThan(1000);
  expect(kernels.filter(([vector, scalar]) => vector !== scalar)).toEqual([]);
  const native = execFileSync(builtProgram('chatur'), ['bench', '--depth', `${DEPTH}`], { encoding: 'utf8' });
  expect(native).toContain(`\n${nodes} nodes`);
});
