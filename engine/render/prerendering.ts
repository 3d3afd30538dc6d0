import { createContext, type ComponentType } from 'react';
import type { BlockBodyProps } from './block-body';

/** A piece of parsed HTML: a text, or an element. */
export type MarkupNode =
  | string
  | { tag: string; attribute: (name: string) => string | null | undefined; children: MarkupNode[] };

/** What `renderToHtml` gives the components that it draws, in place of effects and a document. */
export interface Prerender {
  /** Suspends the component until `load` has settled. It runs once for each key. */
  waitFor: (key: unknown, load: () => Promise<unknown>) => void;
  /** Parses HTML as a browser does. It does not sanitise. */
  parseHtml: (html: string) => MarkupNode[];
  reportError: (error: unknown) => void;
  /** Stands in for `IsolatedBlock`, because a server has no error boundaries. */
  Block: ComponentType<BlockBodyProps>;
}

/** Undefined in a browser. */
export const Prerendering = createContext<Prerender | undefined>(undefined);
