import type { Route } from '../core/routes';

export const routes: Route[] = [
  { path: '/data', load: () => import('./Data.svelte') },
  { path: '/data/damage', load: () => import('./Damage.svelte') },
];
