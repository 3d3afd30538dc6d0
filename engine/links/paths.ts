type Query = Record<string, string | number | object | undefined>;

/** Objects are written as JSON. Empty values and ids of 0 are left out. */
export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([name, value]) => {
    if (!value) return [];
    return [[name, typeof value === 'object' ? JSON.stringify(value) : String(value)]];
  });
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs).toString()}` : path;
}

export interface CategoryStep {
  classifyId: number;
  classifyName: string;
}

export interface ProductKey {
  productId: number;
  skuId: number;
  shopId: number;
}

/** A shop's campaign if there is a `shopId`, else the platform's. */
export interface CampaignKey {
  id?: number;
  shopId?: number;
}

/** The route of everything that a canvas can link to. Screens build their own links with these too. */
export const paths = {
  home: () => '/index',

  /** From the root down, or only the last step: the screen completes the path from the tree. */
  category: (steps: readonly CategoryStep[]) =>
    withQuery('/activity/category', {
      classifyData: steps.map(({ classifyId, classifyName }) => ({ classifyId, classifyName })),
    }),
  store: (shopId: number) => withQuery('/store', { shopId }),
  product: ({ productId, skuId, shopId }: ProductKey) =>
    withQuery('/productDetail', { proData: { productId, skuId, shopId } }),
  custom: (page: { id: number } | { canvasId: number }) => withQuery('/custom', page),
  notice: (id: number) => withQuery('/activity/notificationDetails', { id }),
  contentCategory: (id: number, name: string) => withQuery('/contentList', { typeData: { id, name } }),
  content: (id: number, title: string) => withQuery('/contentDetail', { contentData: { id, title } }),

  seckill: ({ id, shopId }: CampaignKey) =>
    withQuery('/activity/rabatt', shopId ? { shopId, ids: id } : { id }),
  groupBuy: ({ id, shopId }: CampaignKey) => withQuery('/activity/groupBuy', { shopId, id }),
  discount: ({ id, shopId }: CampaignKey) => withQuery('/activity/spitze', { shopId, id }),
  vip: () => '/activity/vip',
  bundle: (shopId: number) => withQuery('/activity/bind', { shopId }),
  search: (keyword: string, scope: 'product' | 'shop' = 'product') =>
    withQuery('/activity/search', { keyword, searchVal: scope }),

  coupons: (shopId?: number) => withQuery('/activity/coupon', { shopId }),
  /** What a coupon can be spent on: the platform's by its `activityId`, or a shop's. */
  couponProducts: (coupon: { activityId: number } | { shopCouponId: number }) =>
    withQuery('/activity/couponProList', coupon),

  /** All the products of a shelf. */
  goods: (source: { ids: readonly number[] } | { classifyId: number }) =>
    withQuery(
      '/canvasGoods',
      'ids' in source ? { sourceType: 1, ids: source.ids.join(',') } : { sourceType: 2, ...source },
    ),
};
