import type { ReactNode } from 'react';
import { browsing, screens } from 'virtual:catalogues';
import type { CatalogueSource } from '../../../i18n';
import { lazyView, type ImportView, type LazyView } from '../../shared/loading/lazy-view';

export interface RouteOptions {
  /** A visitor stays on the URL and is asked to sign in. */
  signIn?: boolean;
  /** The route is "not found" unless the server lists this capability. */
  capability?: string;
  /** The message bundles that the screen needs besides `core` and `screens`. */
  messages?: readonly CatalogueSource[];
  /** A `lazyView` drawn around the screen. It stays mounted between the routes that share it. */
  frame?: LazyView<{ children: ReactNode }>;
}

export interface ScreenRoute extends Omit<RouteOptions, 'messages'> {
  /** A path that ends in `/*` also matches everything below it. */
  path: string;
  view: LazyView<object>;
}

export function route(
  path: string,
  load: ImportView<object>,
  { messages = [], ...options }: RouteOptions = {},
): ScreenRoute {
  return { path, view: lazyView(load, [screens, ...messages]), ...options };
}

/** A route that many visits begin on. Its screen loads the small `browsing` bundle in place of `screens`. */
export function browsingRoute(
  path: string,
  load: ImportView<object>,
  options?: Omit<RouteOptions, 'messages'>,
): ScreenRoute {
  return { path, view: lazyView(load, [browsing]), ...options };
}

export function findRoute(routes: readonly ScreenRoute[], path: string): ScreenRoute | undefined {
  const folder = path.endsWith('/') ? path : `${path}/`;
  return routes.find((entry) =>
    entry.path.endsWith('/*') ? folder.startsWith(entry.path.slice(0, -1)) : folder === `${entry.path}/`,
  );
}
