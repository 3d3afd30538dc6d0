// Orders overlap in time, and documents are numbered as they are issued, so all their steps run in one order by date.
import { found } from '../../server/platform/errors/refusal';
import type { Order } from '../../server/schema/trade/orders';
import { findOrder } from '../../server/trade/orders/find';
import { daysAgo } from './backdating';
import type { Step } from './order-steps';

/** An order and what happens to it. Each number says how many days ago. */
export interface OrderStory {
  days: number;
  place: () => Promise<Order>;
  steps: [days: number, step: Step][];
}

function eventsOf({ days, place, steps }: OrderStory) {
  let placed: Order | undefined;
  return [
    { days, run: async (): Promise<unknown> => (placed = await place()) },
    ...steps.map(([ago, step]) => ({ days: ago, run: async () => step(await findOrder(found(placed).id)) })),
  ];
}

export async function playStories(stories: OrderStory[]): Promise<void> {
  for (const { days, run } of stories.flatMap(eventsOf).toSorted((a, b) => b.days - a.days)) {
    await daysAgo(days, run);
  }
}
