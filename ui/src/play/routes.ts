import type { Route } from '../core/routes';

export const routes: Route[] = [
  { path: '/new/:variant', load: () => import('./NewGame.svelte') },
  { path: '/play/:id', load: () => import('./Play.svelte'), resumable: true },
];
