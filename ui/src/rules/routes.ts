import type { Route } from '../core/routes';

export const routes: Route[] = [
  { path: '/rules/chess', load: () => import('./ChessRules.svelte') },
  { path: '/rules/makruk', load: () => import('./MakrukRules.svelte') },
];
