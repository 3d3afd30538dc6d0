import type { Order } from '../../schema/trade/orders';
import { addGrowth } from '../../people/companies/growth';

/** An order earns the same points in every market, so that member levels do not depend on a currency. */
const GROWTH_PER_ORDER = 100;

/** An order earns its points once it is both done and paid. With −1, they are taken back. */
export const addPoints = (order: Order, sign: 1 | -1): Promise<void> =>
  addGrowth(order, sign * GROWTH_PER_ORDER);
