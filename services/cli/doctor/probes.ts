// The read-only calls of the base protocol. Some GETs are left out because they have side effects: they send or
// use up a verification code, clear the cart or open a payment.
import { getCustomerPriceList } from '../../contract/people/accounts';
import { getUser } from '../../contract/people/user';
import { getAddress, getAddresses } from '../../contract/people/addresses';
import * as afterSale from '../../contract/trade/after-sale';
import * as campaigns from '../../contract/catalogue/campaigns';
import * as canvas from '../../contract/content/canvas';
import { getCart } from '../../contract/trade/cart';
import { getClassifyTree, getFirstClassify } from '../../contract/catalogue/categories';
import * as content from '../../contract/content/articles';
import { getCouponProducts, getOwnCoupons, getOwnCouponsByState } from '../../contract/catalogue/coupons';
import type { Endpoint } from '../../contract/endpoint';
import { getFavouriteProducts, getFavouriteShops, getHistory } from '../../contract/content/favourites';
import { getMarkets } from '../../contract/people/markets';
import { getMessages } from '../../contract/people/messages';
import { getAnnouncements, getNotice } from '../../contract/people/notices';
import { getOrder, getOrders, getTracking } from '../../contract/trade/orders';
import { checkPay } from '../../contract/trade/payment';
import { PayTarget } from '../../contract/trade/pay-target';
import { getCategoryProducts, getProduct, getRandomProducts } from '../../contract/catalogue/products';
import * as questions from '../../contract/content/questions';
import * as reviews from '../../contract/content/reviews';
import { getHotSearches, searchProducts } from '../../contract/catalogue/search';
import * as shops from '../../contract/catalogue/shops';

export interface Probe {
  endpoint: Endpoint;
  /** Paths that the reply must have. The reply's schema cannot tell: it reads a missing field as blank. */
  fields: string[];
  params: object;
  /** Parameters to take from one record of an earlier reply. */
  borrows: string[];
}

const words = (text: string) => text.split(' ').filter(Boolean);
const probe = (endpoint: Endpoint, fields: string, params = {}, borrows = ''): Probe => ({
  endpoint,
  fields: words(fields),
  params,
  borrows: words(borrows),
});
const within = (path: string, fields: string) =>
  words(fields)
    .map((field) => `${path}.${field}`)
    .join(' ');
const pageOf = (fields: string) => `total ${within('list', fields)}`;

const PAGE = { page: 1, pageSize: 10 };
const PRODUCT = 'shopId productId skuId productName image price';
const PRODUCTS = pageOf(PRODUCT);
const CAMPAIGN = `state ${within('products', PRODUCT)}`;
const COUPON = 'activityName state';
const MARKET = 'id marketCode marketName currencyUnit';
const CATEGORY = 'classifyId classifyName';
const NOTICE = 'noticeId noticeTitle';
const ENTRY = 'dictId dictName';
const ADDRESS = 'receiveId receiveName receivePhone receiveAdress address';
const ORDER = 'orderId orderFormid state orderPrice skus.skuId skus.number';
const CLAIM = 'afterId afterState price';
const QUESTION = 'problemId problem';
const REVIEW = 'commentId comment';

/** A probe must come after the probes whose replies supply its parameters. */
export const PROBES: Probe[] = [
  probe(getMarkets, MARKET),
  probe(getCustomerPriceList, 'id groupName'),
  probe(content.getSelect, ENTRY, { dictName: content.DictionaryName.position }),
  probe(content.getDictionaryEntry, ENTRY, { name: content.DictionaryName.position }),
  probe(content.getContentTypes, 'typeId typeName'),
  probe(content.getContents, pageOf('contentId title'), PAGE),
  probe(content.getContent, 'title content', {}, 'contentId'),
  probe(getAnnouncements, NOTICE),
  probe(getMessages, pageOf(NOTICE), PAGE),
  probe(getNotice, `${NOTICE} noticeContent`, {}, 'noticeId'),

  probe(getFirstClassify, CATEGORY),
  probe(getClassifyTree, `${CATEGORY} childs`),
  probe(getCategoryProducts, PRODUCTS, PAGE),
  probe(searchProducts, PRODUCTS, { ...PAGE, search: '' }),
  probe(getHotSearches, ''),
  probe(getRandomProducts, PRODUCTS, { ...PAGE, timestamp: 1 }),
  probe(getProduct, 'shopId productId productName price shelveState names map', {}, 'shopId productId skuId'),
  probe(reviews.getProductReviews, pageOf(REVIEW), PAGE, 'productId'),
  probe(questions.getQuestions, pageOf(QUESTION), PAGE, 'productId'),
  probe(shops.searchShops, pageOf('shopId shopName'), { ...PAGE, search: '' }),
  probe(shops.getShop, 'shopId shopName', {}, 'shopId'),
  probe(shops.getShopProductGroups, CATEGORY, {}, 'shopId'),
  probe(shops.getShopProducts, within('page', PRODUCTS), PAGE, 'shopId'),
  probe(shops.getShopBanners, 'bannerImage', {}, 'shopId'),

  probe(canvas.getCanvas, 'json', { terminal: canvas.PC_TERMINAL, type: canvas.CanvasType.home }),
  probe(canvas.getMarkets, MARKET),
  probe(canvas.getClassify, 'id categoryName childs'),
  probe(canvas.getProducts, PRODUCTS, PAGE),
  probe(canvas.getMemberProducts, PRODUCTS, PAGE),
  probe(canvas.getNotices, NOTICE),
  probe(canvas.getCoupons, pageOf(`couponId ${COUPON}`), PAGE),
  probe(canvas.getShopCoupons, pageOf('shopCouponId state'), PAGE, 'shopId'),
  probe(canvas.getPlatformSeckills, `seckillId ${CAMPAIGN}`),
  probe(canvas.getPlatformDiscounts, `discountId ${CAMPAIGN}`),
  probe(canvas.getGroupProducts, `shopGroupWorkId ${PRODUCT}`),
  probe(canvas.getShopSeckills, `shopSeckillId ${CAMPAIGN}`, {}, 'shopId'),
  probe(canvas.getShopDiscounts, `shopDiscountId ${CAMPAIGN}`, {}, 'shopId'),
  probe(canvas.getShopGroups, `shopGroupWorkId ${CAMPAIGN}`, {}, 'shopId'),
  probe(canvas.getBundles, 'priceId rules.number rules.price composeProducts.productId', {}, 'shopId'),

  probe(campaigns.getSeckillZone, within('page', PRODUCTS), PAGE),
  probe(campaigns.getDiscountZone, within('page', PRODUCTS), PAGE),
  probe(campaigns.getGroupZone, within('page', PRODUCTS), PAGE),
  probe(campaigns.getSeckillSessions, ''),
  probe(campaigns.getPlatformDiscount, 'discountName endTime discount', {}, 'discountId'),
  probe(campaigns.getShopBundleRules, 'number price', {}, 'shopId'),
  probe(campaigns.getBundleRules, 'number price', {}, 'priceId'),
  probe(campaigns.getBundleProducts, PRODUCTS, PAGE, 'priceId'),

  probe(getUser, 'buyerUserId name email'),
  probe(getCart, `shopId ${within('skus', 'productId skuId price number selected shelveState')}`),
  probe(getAddresses, pageOf(ADDRESS), PAGE),
  probe(getAddress, ADDRESS, {}, 'receiveId'),
  probe(getOwnCoupons, COUPON),
  probe(getOwnCouponsByState, COUPON, { state: 0 }),
  probe(getCouponProducts, PRODUCTS, PAGE, 'activityId'),
  probe(getFavouriteProducts, pageOf(`collectId ${PRODUCT}`), PAGE),
  probe(getFavouriteShops, pageOf('collectId shopId shopName'), PAGE),
  probe(getHistory, pageOf(`createTime ${within('products', PRODUCT)}`), PAGE),
  probe(getOrders, pageOf(ORDER), PAGE),
  probe(getOrder, `${ORDER} price`, {}, 'orderId'),
  probe(checkPay, 'code', { type: PayTarget.order }, 'orderId'),
  probe(getTracking, 'time reason', {}, 'express deliverFormid'),
  probe(afterSale.getRefundableLines, 'skuId number', {}, 'orderId'),
  probe(afterSale.getReasons, ''),
  probe(afterSale.getCarriers, ENTRY),
  probe(afterSale.getAfterSales, pageOf(CLAIM), { ...PAGE, state: 1 }),
  probe(afterSale.getAfterSale, CLAIM, {}, 'afterId'),
  probe(reviews.getReviewTab, within('page', pageOf('productId skuId')), { ...PAGE, type: 3 }),
  probe(reviews.getOwnReviews, within('page', pageOf(REVIEW)), PAGE),
  probe(reviews.getReview, REVIEW, {}, 'commentId'),
  probe(questions.getOwnQuestions, pageOf(QUESTION), PAGE),
  probe(questions.getOwnAnswers, pageOf(QUESTION), PAGE),
  probe(questions.getQuestion, QUESTION, {}, 'problemId'),
];
