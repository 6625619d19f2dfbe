import type { Route } from '../core/routes';

export const routes: Route[] = [{ path: '/progress', load: () => import('./Progress.svelte') }];
