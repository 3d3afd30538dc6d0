import type { EventListener, Mall } from '../platform/context';
import type { Job } from '../platform/jobs';
import type { Queue } from '../platform/queue/queue';
import type { Route } from './routing/route';

/** What one part of the mall adds to the server. */
export interface Area {
  routes: Route[];
  /** Names for /api/capabilities. */
  capabilities?: string[];
  demoCapabilities?: string[];
  /** For an area that a setting turns on. While it is off, its capabilities are not listed. */
  isOn?: (mall: Mall) => boolean | undefined;
  jobs?: Job[];
  queues?: Queue[];
  /** Each runs in the transaction of an event, so it should only queue jobs. */
  listeners?: EventListener[];
}
