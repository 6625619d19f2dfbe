import type { Route } from '../core/routes';

export const routes: Route[] = [
  { path: '/practice', load: () => import('./Practice.svelte') },
  { path: '/course/:variant', load: () => import('./Course.svelte') },
  { path: '/solution/:key', load: () => import('./Solution.svelte') },
];
