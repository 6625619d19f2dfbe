import type { Route } from '../core/routes';

export const routes: Route[] = [
  { path: '/cards', load: () => import('./SetUp.svelte') },
  { path: '/cards/rules', load: () => import('./Rules.svelte') },
  { path: '/cards/:id', load: () => import('./LocalGame.svelte'), resumable: true },
  { path: '/cards/:id/replay', load: () => import('./Replay.svelte') },
];
