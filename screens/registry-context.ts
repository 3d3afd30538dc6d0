import { createContext, use } from 'react';
import type { Registry } from '../engine/registry';

export const RegistryContext = createContext<Registry | null>(null);

/** The blocks that the app was started with. */
export function useRegistry(): Registry {
  const registry = use(RegistryContext);
  if (!registry) throw new Error('A canvas screen must be drawn inside <App>.');
  return registry;
}
