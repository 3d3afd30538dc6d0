import type { ComponentType } from 'react';
import { screens } from 'virtual:catalogues';
import { reimport } from '../../engine/render/reimport';
import { loadCatalogue, type CatalogueSource, type Language } from '../../i18n';

export type ImportView<Props> = () => Promise<{ default: ComponentType<Props> }>;

/** A component whose code and messages are fetched side by side, when first needed. */
export interface LazyView<Props> {
  messages: readonly CatalogueSource[];
  /** The component, once `load` has succeeded. */
  get: () => ComponentType<Props> | undefined;
  /** After a failure, calling it again makes a new attempt. */
  load: (language: Language) => Promise<void>;
}

function importAgain<Module extends { default: unknown }>(load: () => Promise<Module>, lastError: unknown) {
  const isModule = (loaded: unknown): loaded is Module =>
    typeof loaded === 'object' && loaded !== null && 'default' in loaded;
  return reimport(load, lastError, isModule);
}

export const loadMessages = (source: CatalogueSource, language: Language) =>
  loadCatalogue(source, language, importAgain);

export const loadedView = <Props>(View: ComponentType<Props>): LazyView<Props> => ({
  messages: [],
  get: () => View,
  load: () => Promise.resolve(),
});

export function lazyView<Props>(
  importView: ImportView<Props>,
  messages: readonly CatalogueSource[] = [screens],
): LazyView<Props> {
  let code: ReturnType<ImportView<Props>> | undefined;
  let View: ComponentType<Props> | undefined;
  return {
    messages,
    get: () => View,
    async load(language) {
      code = code?.catch((error: unknown) => importAgain(importView, error)) ?? importView();
      const [module] = await Promise.all([code, ...messages.map((source) => loadMessages(source, language))]);
      View = module.default;
    },
  };
}
