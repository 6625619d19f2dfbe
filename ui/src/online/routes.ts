import type { Route } from '../core/routes';

export const routes: Route[] = [
  { path: '/online', load: () => import('./Online.svelte') },
  { path: '/online/join', load: () => import('./servers/JoinByLink.svelte') },
  // Where an https:// invitation leads.
  { path: '/join', load: () => import('./servers/JoinByLink.svelte') },
  { path: '/online/room', load: () => import('./room/RoomScreen.svelte'), resumable: true },
  { path: '/online/watch/:id', load: () => import('./watch/Watch.svelte') },
  { path: '/online/account', load: () => import('./people/Account.svelte') },
  { path: '/online/players/:id', load: () => import('./people/Profile.svelte') },
];
