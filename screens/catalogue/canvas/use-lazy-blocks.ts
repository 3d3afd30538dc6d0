// Loads the definitions of the block types on a page, so that the first load does not grow with the registry.
import { use, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import * as z from 'zod/mini';
import { lazyBlocks, type BlockModule } from '../../../blocks/storefront-blocks';
import type { BlockDefinition, Registry } from '../../../engine';
import { lazyModule } from '../../../engine/render/lazy-module';
import { useLanguage, type Catalogue } from '../../../i18n';
import { RegistryContext } from '../../../blocks/kit/registry-context';
import { typesInCanvas } from './types-in-canvas';

/** After this long, a page is drawn without the definitions that are still on their way. */
const MAX_WAIT_MS = 1000;

// Loaded code belongs to the document, so this is shared. It is replaced on each change.
let loaded: ReadonlyMap<string, BlockModule> = new Map();
const listeners = new Set<() => void>();

const currentModules = () => loaded;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const anyContent = z.object({});

/** A stand-in's view loads the real definition, so a late or failed one is drawn, and retried, like any view. */
const standIns = new Map(
  lazyBlocks.flatMap(([importModule, type, ...aliases]) => {
    const load = lazyModule(importModule);
    async function view() {
      // The engine would take an address in the message for the view's own, and import it as one.
      const module = await load().catch((cause: unknown) => {
        throw new Error(`Could not load the block "${type}"`, { cause });
      });
      if (!loaded.has(type)) loaded = new Map(loaded).set(type, module);
      for (const listener of listeners) listener();
      return { default: () => null };
    }
    const standIn: BlockDefinition = { type, content: anyContent, view };
    return [type, ...aliases].map((name) => [name, standIn] as const);
  }),
);

interface CanvasBlocks {
  registry: Registry;
  /** The messages that came with the definitions. */
  messages: Catalogue;
  /** False while the page's first canvas waits for its definitions. Drawing it sooner would shift its layout. */
  isReady: boolean;
}

export function useLazyBlocks(json: string | undefined): CanvasBlocks {
  const eager = use(RegistryContext);
  const language = useLanguage();
  const modules = useSyncExternalStore(subscribe, currentModules, currentModules);

  const missing = useMemo(
    () =>
      [...typesInCanvas(json ?? '')].flatMap((name = '') => {
        const standIn = standIns.get(name);
        return standIn && !modules.has(standIn.type) ? [standIn] : [];
      }),
    [json, modules],
  );

  const [isReady, setReady] = useState(false);
  if (!isReady && json !== undefined && missing.length === 0) setReady(true);
  useEffect(() => {
    if (isReady || missing.length === 0) return;
    const tooLate = new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS));
    const settled = Promise.allSettled(missing.map((standIn) => standIn.view()));
    void Promise.race([settled, tooLate]).then(() => setReady(true));
  }, [isReady, missing]);

  const registry = useMemo((): Registry => {
    function find(name: string) {
      const standIn = standIns.get(name);
      return standIn ? (modules.get(standIn.type)?.default ?? standIn) : eager.find(name);
    }
    return { ...eager, find };
  }, [eager, modules]);
  const messages = useMemo(
    () =>
      Object.fromEntries(
        [...modules.values()].flatMap(({ compiledMessages }) =>
          Object.entries(compiledMessages?.[language] ?? {}),
        ),
      ),
    [modules, language],
  );
  return { registry, messages, isReady };
}
