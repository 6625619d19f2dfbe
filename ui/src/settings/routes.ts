import type { Route } from '../core/routes';

export const routes: Route[] = [
  { path: '/settings', load: () => import('./Settings.svelte') },
  { path: '/looks', load: () => import('./Looks.svelte') },
];
