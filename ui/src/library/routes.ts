import type { Route } from '../core/routes';

export const routes: Route[] = [
  { path: '/library', load: () => import('./Library.svelte') },
  { path: '/library/results', load: () => import('./Results.svelte') },
];
