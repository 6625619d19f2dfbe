import type { Route } from '../core/routes';

export const routes: Route[] = [{ path: '/editor', load: () => import('./Editor.svelte') }];
