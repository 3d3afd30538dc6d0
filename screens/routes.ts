import type { ScreenRoute } from './routing/route';

/**
 * One `route` for each screen; its module's default export draws it. The first match wins.
 *
 *     route('/myOrder', () => import('./orders/order-list'), { signIn: true, frame: userCenter }),
 */
export const routes: readonly ScreenRoute[] = [];
