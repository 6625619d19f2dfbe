import type { Route } from '../core/routes';

export const routes: Route[] = [{ path: '/', load: () => import('./Home.svelte') }];
