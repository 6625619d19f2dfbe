import type { Route } from '../core/routes';

export const routes: Route[] = [
  { path: '/puzzles', load: () => import('./Puzzles.svelte') },
  { path: '/puzzles/:variant/:mode', load: () => import('./Solve.svelte'), resumable: true },
];
