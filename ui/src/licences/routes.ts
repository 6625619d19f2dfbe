import type { Route } from '../core/routes';

export const routes: Route[] = [{ path: '/licences', load: () => import('./Licences.svelte') }];
