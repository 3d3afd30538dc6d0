import type { Area } from './area';
import { marketRoutes } from './markets/routes';

export const areas: Area[] = [
  // The catalogue, and who reads it.
  { routes: marketRoutes },

  // Buying.
];
