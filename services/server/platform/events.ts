import type { MallEvent } from '../../contract/staff/events';
import { currentMall } from './context';

/**
 * Tells the areas' listeners of an event. Call it in the transaction of the change, so that the jobs which they
 * queue exist exactly when the change does.
 */
export async function announce(event: MallEvent): Promise<void> {
  for (const listener of currentMall().listeners ?? []) await listener(event);
}
