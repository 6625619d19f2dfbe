import type { Route } from '../core/routes';

export const routes: Route[] = [
  { path: '/memory', load: () => import('./TrainerScreen.svelte') },
  { path: '/memory/round', load: () => import('./RoundScreen.svelte'), resumable: true },
  { path: '/memory/result/:id', load: () => import('./ResultScreen.svelte') },
  { path: '/memory/from', load: () => import('./PositionScreen.svelte') },
  { path: '/memory/leaderboard', load: () => import('./LeaderboardScreen.svelte') },
  { path: '/memory/history', load: () => import('./HistoryScreen.svelte') },
  { path: '/memory/progress', load: () => import('./ProgressScreen.svelte') },
  { path: '/memory/rules', load: () => import('./RulesScreen.svelte') },
];
