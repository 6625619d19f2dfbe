import type { Route } from '../core/routes';

export const routes: Route[] = [
  { path: '/review/:id', load: () => import('./Review.svelte') },
  { path: '/analysis', load: () => import('./Review.svelte') },
  { path: '/mistakes', load: () => import('./Mistakes.svelte') },
];
