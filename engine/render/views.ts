import { useDeferredValue, useEffect, useSyncExternalStore, type ComponentType } from 'react';
import type { BlockDefinition, ViewProps } from '../definition';
import { reimport } from './reimport';

interface ViewModule {
  default: ComponentType<ViewProps<unknown, unknown>>;
}

export type ViewState =
  | { status: 'loading' }
  | { status: 'ready'; View: ViewModule['default'] }
  | { status: 'failed'; error: unknown };

// Loaded code belongs to the document, not to one canvas, so this is shared. It is replaced on each change.
let views: ReadonlyMap<BlockDefinition, ViewState> = new Map();
const listeners = new Set<() => void>();

function setView(definition: BlockDefinition, state: ViewState): void {
  views = new Map(views).set(definition, state);
  for (const listener of listeners) listener();
}

const isViewModule = (loaded: unknown): loaded is ViewModule =>
  typeof loaded === 'object' && loaded !== null && 'default' in loaded;

async function importView(definition: BlockDefinition): Promise<ViewModule> {
  const loaded = await definition.view();
  if (isViewModule(loaded)) return loaded;
  throw new TypeError(`The view of "${definition.type}" must be its module's default export.`);
}

/** Loads a block's view, or tries again if that failed. A failure is kept as the view's state, not thrown. */
export async function loadView(definition: BlockDefinition): Promise<void> {
  const last = views.get(definition);
  if (last?.status === 'ready') return;
  if (last?.status !== 'loading') setView(definition, { status: 'loading' });

  const load = () => importView(definition);
  try {
    const module = await (last?.status === 'failed' ? reimport(load, last.error, isViewModule) : load());
    if (views.get(definition)?.status !== 'ready')
      setView(definition, { status: 'ready', View: module.default });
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
export function wantView(definition: BlockDefinition): void {
  if (!views.has(definition)) void loadView(definition);
}

/** The views so far. Loads those of these blocks at once, but for data blocks: each asks when its data is due. */
export function useViews(definitions: ReadonlySet<BlockDefinition>): ReadonlyMap<BlockDefinition, ViewState> {
  useEffect(() => {
    for (const definition of definitions) if (!definition.data) wantView(definition);
  }, [definitions]);
  // Deferred, so that React may pause between the blocks whose code has arrived.
  return useDeferredValue(useSyncExternalStore(subscribe, currentViews, currentViews));
}
