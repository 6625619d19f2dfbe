// Every feature folder lists its screens in a `routes.ts`.
import type { Component } from 'svelte';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each screen names its own string props
export type ScreenComponent = Component<any>;

export interface Route {
  /** Such as `/play/:id`. Its parameters, and those of the query, become the screen's props. */
  path: string;
  load: () => Promise<{ default: ScreenComponent }>;
  /** The app reopens on this screen if it ended there. */
  resumable?: boolean;
}

export interface Match {
  route: Route;
  props: Record<string, string>;
}

// eslint-disable-next-line no-restricted-syntax -- the one place where a shared layer gathers the features
const features = import.meta.glob<Route[]>(['../*/routes.ts', '!./routes.ts'], {
  eager: true,
  import: 'routes',
});
/** Fixed paths come first, so that `/cards/rules` is not taken for `/cards/:id`. */
const routes = Object.values(features)
  .flat()
  .sort((a, b) => a.path.split(':').length - b.path.split(':').length);

export function findRoute(address: string): Match | undefined {
  const url = new URL(address, 'app://chatur');
  for (const route of routes) {
    const found = new RegExp(`^${route.path.replace(/:(\w+)/g, '(?<$1>[^/]+)')}$`).exec(url.pathname);
    if (found) return { route, props: { ...Object.fromEntries(url.searchParams), ...found.groups } };
  }
  return undefined;
}
