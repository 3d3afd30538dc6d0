import { screens, staff } from 'virtual:catalogues';
import { Feature } from '../services/contract/capabilities';
import { route, type ScreenRoute } from './routing/route';

/**
 * One `route` for each screen; its module's default export draws it. The first match wins.
 *
 *     route('/myOrder', () => import('./orders/order-list'), { signIn: true, frame: userCenter }),
 */
export const routes: readonly ScreenRoute[] = [
  route('/index', () => import('./canvas/home-screen'), { messages: [] }),
  route('/custom', () => import('./canvas/custom-screen'), { messages: [] }),

  route('/store', () => import('./store/store-screen')),
  route('/productDetail', () => import('./product/product-screen')),
  route('/contentList', () => import('./content/content-list-screen')),
  route('/contentDetail', () => import('./content/content-detail-screen')),
  route('/activity/search', () => import('./search/search-screen')),
  route('/activity/category', () => import('./category/category-screen')),

  route('/shopping-trolley', () => import('./cart/cart-screen'), { signIn: true }),
  route('/placeOrder', () => import('./checkout/checkout-screen'), { signIn: true }),
  route('/orderResult', () => import('./payment/payment-screen'), { signIn: true }),

  route('/canvasGoods', () => import('./activity/goods-screen')),
  route('/activity/rabatt', () => import('./activity/seckill-screen')),
  route('/activity/spitze', () => import('./activity/discount-screen')),
  route('/activity/groupBuy', () => import('./activity/group-buy-screen')),
  route('/activity/bind', () => import('./activity/bundle-screen')),
  route('/activity/vip', () => import('./activity/member-screen')),
  route('/activity/coupon', () => import('./activity/coupon-centre-screen')),
  route('/activity/couponProList', () => import('./activity/coupon-products-screen'), { signIn: true }),
  route('/activity/notificationDetails', () => import('./activity/notice-screen')),

  route('/staff/*', () => import('./staff/desk-screen'), {
    signIn: true,
    capability: Feature.staffDesk,
    messages: [screens, staff],
  }),
];
