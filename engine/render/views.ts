import { useDeferredValue, useEffect, useSyncExternalStore, type ComponentType } from 'react';
import type { BlockDefinition, ViewProps } from '../definition';
import { lazyModule } from './lazy-module';

type View = ComponentType<ViewProps<unknown, unknown>>;

export type ViewState =
  | { status: 'loading' }
  | { status: 'ready'; View: View }
  | { status: 'failed'; error: unknown };

// Loaded code belongs to the document, not to one canvas, so this is shared. It is replaced on each change.
let views: ReadonlyMap<BlockDefinition, ViewState> = new Map();
const listeners = new Set<() => void>();

function setView(definition: BlockDefinition, state: ViewState): void {
  views = new Map(views).set(definition, state);
  for (const listener of listeners) listener();
}

const loaders = new WeakMap<BlockDefinition, () => Promise<{ default: unknown }>>();

// A component is a function, or an object made by `memo` or `forwardRef`.
const isView = (exported: unknown): exported is View => exported instanceof Object;

/** Makes a view ready at once, for a host that has imported it statically. */
export function provideView(definition: BlockDefinition, View: unknown): void {
  if (!isView(View))
    throw new TypeError(`The view of "${definition.type}" must be its module's default export.`);
  if (views.get(definition)?.status !== 'ready') setView(definition, { status: 'ready', View });
}

/** Loads a block's view, or tries again if that failed. A failure is kept as the view's state, not thrown. */
export async function loadView(definition: BlockDefinition): Promise<void> {
  const status = views.get(definition)?.status;
  if (status === 'ready') return;
  if (status !== 'loading') setView(definition, { status: 'loading' });

  const load = loaders.get(definition) ?? lazyModule(() => definition.view());
  loaders.set(definition, load);
  try {
    provideView(definition, (await load()).default);
  } catch (error) {
    setView(definition, { status: 'failed', error });
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const currentViews = () => views;

/** Starts loading a block's view, unless that has been tried. */
export function requestView(definition: BlockDefinition): void {
  if (!views.has(definition)) void loadView(definition);
}

/** Returns the state of each view. Static blocks' views load at once, and data blocks request their own later. */
export function useViews(definitions: ReadonlySet<BlockDefinition>): ReadonlyMap<BlockDefinition, ViewState> {
  useEffect(() => {
    for (const definition of definitions) if (!definition.data) requestView(definition);
  }, [definitions]);
  // Deferred, so that React may pause between the blocks whose code has arrived.
  return useDeferredValue(useSyncExternalStore(subscribe, currentViews, currentViews));
}
