import { eq } from 'drizzle-orm';
import { renderSVG } from 'uqr';
import { Code } from '../../../services/contract/codes';
import { demoPay, PaymentMode } from '../../../services/contract/trade/payment';
import { PayTarget } from '../../../services/contract/trade/pay-target';
import { CouponKind } from '../../../services/contract/states';
import { db } from '../../../services/server/platform/context';
import { coupons } from '../../../services/server/schema/catalogue/coupons';
import { allMarkets } from '../../../services/server/people/markets/markets';
import { toMinor, toTenths } from '../../../services/server/platform/money';
import type { TestMall } from '../mall';
import { editing, succeeded, type Exchange, type Habits } from './habit';

const CAMPAIGN_IDS = [
  'platformSeckillId',
  'platformDiscountId',
  'shopSeckillId',
  'shopDiscountId',
  'priceId',
];

const weChatCode = (orderId: number) =>
  `data:image/svg+xml,${encodeURIComponent(renderSVG(`weixin://wxpay/${orderId}`))}`;

/** While `work` runs, a platform coupon for "pay 8.5 tenths" takes 8.50 off. */
async function withRateAsAmount<Result>(mall: TestMall, couponId: number, work: () => Promise<Result>) {
  const isIt = eq(coupons.id, couponId);
  const [coupon] = await mall.run(() => db().select().from(coupons).where(isIt));
  if (!coupon?.rate) return work();

  const change = (terms: object) => mall.run(() => db().update(coupons).set(terms).where(isIt));
  const markets = await mall.run(allMarkets);
  const amounts = markets.map((market) => [market.code, toMinor(toTenths(coupon.rate), market)]);
  await change({ rate: null, amountsOff: Object.fromEntries(amounts) });
  return work().finally(() => change({ rate: coupon.rate, amountsOff: coupon.amountsOff }));
}

/** The existing server charges its own total, whatever the buyer saw. */
async function submitAtAnyPrice({ params, ask }: Exchange) {
  const reply = await ask();
  return reply.code === Code.priceChanged ? ask({ ...params, price: reply.errorData.price }) : reply;
}

export function checkoutHabits(mall: TestMall) {
  const submissions: object[] = [];
  let settledShops = [];
  let payLatest = async () => {};

  const settle = editing(({ shops }) => {
    settledShops = shops;
    for (const coupon of shops.flatMap((shop) => shop.shopCoupons)) {
      if (coupon.couponType === CouponKind.rate) coupon.ids = [];
    }
  });

  function checkEchoes({ params, complain }: Exchange) {
    for (const [index, shop] of params.shops.entries()) {
      const { distribution, skus } = settledShops[index];
      if (shop.distribution?.distributionPrice !== distribution.distributionPrice)
        complain('freight is lost');
      const isEchoed = (line, at) => CAMPAIGN_IDS.every((id) => (line[id] ?? 0) === skus[at][id]);
      if (!shop.skus.every(isEchoed)) complain('a promotion is lost');
    }
  }

  function giveCode(pay, { caller }: Exchange, target: { orderId: number; type: number }) {
    pay.url = weChatCode(target.orderId);
    payLatest = () => caller.call(demoPay, target);
  }

  const habits: Habits = {
    '/cart/getCart': editing((shops) => shops.forEach((shop) => delete shop.total)),
    '/order/getSettlement': settle,
    '/work/getSettlement': settle,
    async '/order/submit'(exchange) {
      const { params } = exchange;
      checkEchoes(exchange);
      const reply = await withRateAsAmount(mall, params.couponId ?? 0, () => submitAtAnyPrice(exchange));
      if (!succeeded(reply)) return reply;
      submissions.push(params);
      if (params.paymentMode === PaymentMode.weChat) {
        giveCode(reply.data, exchange, { orderId: reply.data.orderId, type: PayTarget.checkout });
      }
      return reply;
    },
    '/order/getUrl': editing((pay, exchange) =>
      giveCode(pay, exchange, { orderId: Number(exchange.params.orderId), type: PayTarget.order }),
    ),
    '/order/checkPay': editing((pay) => Object.assign(pay, { money: 0, time: undefined })),
  };

  /** Pays with the WeChat code that was given out last. */
  const scanCode = () => payLatest();
  return { habits, submissions, scanCode };
}
