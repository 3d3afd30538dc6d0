import { staff } from 'virtual:catalogues';
import { APPROVALS_PATH, COMPANY_PATH } from '../../../services/contract/people/company-paths';
import { Feature } from '../../../services/contract/site/capabilities';
import { QUOTATION_ROUTES } from '../../../services/contract/trade/quotation-paths';
import { ROUTES } from '../../../engine/links/paths';
import { COMPARE_PATH } from '../../catalogue/compare-tray/selection';
import { lazyView } from '../../shared/loading/lazy-view';
import { CART_PATH, QUICK_ORDER_PATH, STAFF_PATH } from '../../shared/paths/shell-paths';
import { USER_CENTER_ROUTES } from '../../shared/paths/user-center-paths';
import { BUYING_ROUTES } from '../../shared/paths/buying-paths';
import { PREVIEW_PATH } from '../../shared/paths/preview-path';
import { LIST_ROUTES, PUMP_ROUTES } from '../../shared/paths/pump-paths';
import { browsingRoute, route, type ScreenRoute } from './route';
import { SET_PASSWORD_PATH } from '../../../services/contract/people/set-password-path';

const inUserCenter = { signIn: true, frame: lazyView(() => import('../../account/center/user-center')) };
const withQuotations = { signIn: true, capability: Feature.quotations };

const withPumps = { signIn: true, capability: Feature.installedPumps };
const withLists = { signIn: true, capability: Feature.partLists };

/** Each screen has one `route`, and is its module's default export. The first match wins. */
export const routes: readonly ScreenRoute[] = [
  route(ROUTES.store, () => import('../../catalogue/store/store-screen')),
  browsingRoute(ROUTES.product, () => import('../../catalogue/product/product-screen')),
  route(ROUTES.contentCategory, () => import('../../catalogue/articles/article-list-screen')),
  route(ROUTES.content, () => import('../../catalogue/articles/article-screen')),
  browsingRoute(ROUTES.search, () => import('../../catalogue/search/search-screen')),
  browsingRoute(ROUTES.category, () => import('../../catalogue/category/category-screen')),
  route(COMPARE_PATH, () => import('../../catalogue/comparison/compare-screen'), {
    capability: Feature.comparison,
  }),

  browsingRoute(CART_PATH, () => import('../../buying/cart/cart-screen'), { signIn: true }),
  route(QUICK_ORDER_PATH, () => import('../../buying/quick-order/quick-order-screen'), {
    signIn: true,
    capability: Feature.quickOrder,
  }),
  route(BUYING_ROUTES.checkout, () => import('../../buying/checkout/checkout-screen'), { signIn: true }),
  route(BUYING_ROUTES.proforma, () => import('../../buying/proforma/proforma-screen'), {
    signIn: true,
    capability: Feature.proforma,
  }),
  route(BUYING_ROUTES.document, () => import('../../buying/documents/document-screen'), {
    signIn: true,
    capability: Feature.documents,
  }),
  route(BUYING_ROUTES.payment, () => import('../../buying/payment/payment-screen'), { signIn: true }),

  route(BUYING_ROUTES.order, () => import('../../buying/orders/order-screen'), { signIn: true }),
  route(BUYING_ROUTES.afterSale, () => import('../../buying/after-sale/after-sale-screen'), { signIn: true }),
  route(BUYING_ROUTES.writeReview, () => import('../../buying/reviews/write-review-screen'), {
    signIn: true,
  }),
  route(BUYING_ROUTES.addToReview, () => import('../../buying/reviews/write-review-screen'), {
    signIn: true,
  }),
  route(BUYING_ROUTES.review, () => import('../../buying/reviews/review-screen'), { signIn: true }),

  route(USER_CENTER_ROUTES.root, () => import('../../account/center/profile-screen'), inUserCenter),
  route(ROUTES.profile, () => import('../../account/center/profile-screen'), inUserCenter),
  route(USER_CENTER_ROUTES.messages, () => import('../../account/center/messages-screen'), inUserCenter),
  route(USER_CENTER_ROUTES.orders, () => import('../../buying/orders/orders-screen'), inUserCenter),
  route(USER_CENTER_ROUTES.invoices, () => import('../../buying/invoices/invoices-screen'), {
    ...inUserCenter,
    capability: Feature.invoices,
  }),
  route(USER_CENTER_ROUTES.questions, () => import('../../account/center/questions-screen'), inUserCenter),
  route(QUOTATION_ROUTES.list, () => import('../../buying/quotations/quotations-screen'), {
    ...inUserCenter,
    ...withQuotations,
  }),
  route(QUOTATION_ROUTES.detail, () => import('../../buying/quotations/quotation-screen'), withQuotations),
  route(QUOTATION_ROUTES.request, () => import('../../buying/quotations/request-screen'), withQuotations),
  route(USER_CENTER_ROUTES.enquiries, () => import('../../buying/enquiries/enquiries-screen'), {
    ...inUserCenter,
    capability: Feature.ownEnquiries,
  }),
  route(APPROVALS_PATH, () => import('../../buying/approvals/approvals-screen'), {
    ...inUserCenter,
    capability: Feature.approvals,
  }),
  route(COMPANY_PATH, () => import('../../account/company/company-screen'), {
    ...inUserCenter,
    capability: Feature.companies,
  }),
  route(USER_CENTER_ROUTES.claims, () => import('../../buying/after-sale/claims-screen'), inUserCenter),
  route(USER_CENTER_ROUTES.reviews, () => import('../../buying/reviews/reviews-screen'), inUserCenter),
  route(USER_CENTER_ROUTES.addresses, () => import('../../account/center/address-book'), inUserCenter),
  route(
    USER_CENTER_ROUTES.favourites,
    () => import('../../account/favourites/favourites-screen'),
    inUserCenter,
  ),
  route(USER_CENTER_ROUTES.history, () => import('../../account/favourites/history-screen'), inUserCenter),
  route(USER_CENTER_ROUTES.coupons, () => import('../../account/center/coupons-screen'), inUserCenter),
  route(
    USER_CENTER_ROUTES.contractPrices,
    () => import('../../buying/contract-prices/contract-prices-screen'),
    {
      ...inUserCenter,
      capability: Feature.contractPrices,
    },
  ),
  route(USER_CENTER_ROUTES.phone, () => import('../../account/center/phone-screen'), inUserCenter),
  route(USER_CENTER_ROUTES.password, () => import('../../account/center/password-screen'), inUserCenter),

  route(PUMP_ROUTES.all, () => import('../../buying/installed-pumps/pumps-screen'), {
    ...inUserCenter,
    ...withPumps,
  }),
  route(PUMP_ROUTES.pump, () => import('../../buying/installed-pumps/pump-screen'), withPumps),
  route(PUMP_ROUTES.shutdown, () => import('../../buying/installed-pumps/shutdown-screen'), withPumps),
  route(LIST_ROUTES.all, () => import('../../buying/part-lists/lists-screen'), {
    ...inUserCenter,
    ...withLists,
  }),
  route(LIST_ROUTES.list, () => import('../../buying/part-lists/list-screen'), withLists),

  route(ROUTES.goods, () => import('../../catalogue/shelf/shelf-screen')),
  route(ROUTES.seckill, () => import('../../catalogue/campaigns/seckill-screen')),
  route(ROUTES.discount, () => import('../../catalogue/campaigns/discount-screen')),
  route(ROUTES.groupBuy, () => import('../../catalogue/campaigns/group-buy-screen')),
  route(ROUTES.bundle, () => import('../../catalogue/campaigns/bundle-screen')),
  route(ROUTES.vip, () => import('../../catalogue/campaigns/member-screen')),
  route(ROUTES.coupons, () => import('../../catalogue/coupons/coupon-centre-screen')),
  route(ROUTES.couponProducts, () => import('../../catalogue/coupons/coupon-products-screen'), {
    signIn: true,
  }),
  route(ROUTES.notice, () => import('../../catalogue/notices/notice-screen')),
  route(PREVIEW_PATH, () => import('../../catalogue/preview/preview-screen'), {
    capability: Feature.pageDrafts,
  }),

  route(SET_PASSWORD_PATH, () => import('../../account/sign-in/set-password-screen'), {
    capability: Feature.passwordReset,
  }),

  route(`${STAFF_PATH}/*`, () => import('../../staff/desk-screen'), {
    signIn: true,
    capability: Feature.staffDesk,
    messages: [staff],
  }),
];
