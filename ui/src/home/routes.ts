import type { Route } from '../core/routes';
// Part of the first script: fetched on demand it is two dozen small files, and each one delays the start.
import Home from './Home.svelte';

export const routes: Route[] = [{ path: '/', load: () => Promise.resolve({ default: Home }) }];
