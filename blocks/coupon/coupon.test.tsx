import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ApiError, showLoginAtom } from '../../services/client';
import { Code } from '../../services/contract/codes';
import { CouponState } from '../../services/contract/states';
import { dataCalls, paged, STORE } from '../../tests/support/offers';
import { renderBlock } from '../../tests/support/render-block';
import coupon from './block';

const TAKE = '/coupon/takeCoupon';
const offered = (couponId, state = CouponState.claimable) => ({
  couponId,
  state,
  activityName: `Coupon ${couponId}`,
  discountMode: 1,
  fullMoney: 2000,
  reduceMoney: 150,
  activityEndTime: '2031-04-15 20:00:00',
});
const shopCoupon = {
  shopCouponId: 9,
  couponType: 2,
  threshold: 500,
  couponContent: 9.5,
  state: CouponState.claimable,
};

const draw = (content, { list = [offered(1)], take = {}, ...options } = {}) =>
  renderBlock(coupon, content, {
    replies: {
      '/canvas/getCoupons': paged(list),
      '/canvas/getShopCoupons': paged([shopCoupon]),
      [TAKE]: take,
    },
    ...options,
  });
const claim = () => userEvent.click(screen.getByRole('button', { name: /Claim/ }));
const looks = (root) => [...root.querySelectorAll('[data-look]')].map((card) => card.dataset.look);
const refusing = (code, message) => () => Promise.reject(new ApiError({ kind: 'refused', code }, message));

test('each state has its look, in the order picked, and amounts are shown to visitors', async () => {
  const list = [offered(1, 0), offered(2, 1), offered(3, 2), offered(4, 3)];
  const { wrapper, calls } = await draw({ selectedCoupon: [4, 1, 2, 3] }, { list });
  expect(dataCalls(calls)).toEqual([['/canvas/getCoupons', { page: 1, pageSize: 99, ids: [4, 1, 2, 3] }]]);
  expect(looks(wrapper)).toEqual(['claimable', 'claimed', 'used', 'expired']);
  expect(wrapper.textContent).toMatch(/\$150 On orders from \$2,000 Coupon 4 .* Valid until Apr 1[56], 2031/);
});

test('claiming turns the card, and the focus moves to the link that replaces the button', async () => {
  const { wrapper, calls } = await draw({ selectedCoupon: [1] }, { viewer: 'unaudited' });
  await claim();
  const link = await screen.findByRole('link', { name: /Use it/ });
  expect(dataCalls(calls)).toContainEqual([TAKE, { couponId: 1 }]);
  expect(looks(wrapper)).toEqual(['claimed']);
  expect(link.href).toContain('/activity/couponProList?activityId=1');
  expect(document.activeElement).toBe(link);
});

test('a store page shows and claims the shop’s coupons, also under their older field names', async () => {
  const { wrapper, calls } = await draw(
    { selectedCoupon: [9], showMore: true },
    { page: STORE, viewer: 'approved' },
  );
  expect(wrapper.textContent).toContain('5% off On orders from $500');
  expect(screen.getByRole('link', { name: 'View all' }).href).toContain('/activity/coupon?shopId=7');
  await claim();
  expect(dataCalls(calls).slice(0, 2)).toEqual([
    ['/canvas/getShopCoupons', { page: 1, pageSize: 99, ids: [9], shopId: 7 }],
    [TAKE, { shopCouponId: 9, shopId: 7 }],
  ]);
});

test('a visitor is asked to log in, and nothing is sent', async () => {
  const { environment, calls } = await draw({ selectedCoupon: [1] });
  await claim();
  expect([environment.store.get(showLoginAtom), dataCalls(calls).length]).toEqual([true, 1]);
});

test.each([
  [Code.couponAllTaken, 'claimable'],
  [Code.couponAlreadyClaimed, 'claimed'],
])('refusal %s is explained and leaves the card %s', async (code, look) => {
  const { wrapper } = await draw(
    { selectedCoupon: [1] },
    { viewer: 'approved', take: refusing(code, 'Not now') },
  );
  await claim();
  await screen.findByText('Not now');
  expect(looks(wrapper)).toEqual([look]);
});

test('honours its colour and how many cards go in a row', async () => {
  const card = async (content) =>
    (await draw({ selectedCoupon: [1], ...content })).wrapper.querySelector('[data-look]');
  const [red, blue] = [await card({ arrangeActiveIndex: 0 }), await card({ colorActiveIndex: 2 })];
  const columns = (element) => element.closest('[style]').style.getPropertyValue('--columns');
  expect([columns(red), columns(blue)]).toEqual(['1', '3']);
  expect(red.className).not.toBe(blue.className);
});

test.each([
  { selectedCoupon: { activityId: 40, details: [{ couponId: 1, reduceMoney: 777 }] } },
  { couponList: [{ couponId: 1, shopCouponId: 0, reduceMoney: 777 }] },
])('an old snapshot supplies ids only: %j', async (content) => {
  const { wrapper, calls, block } = await draw(content);
  expect([block.status, dataCalls(calls)[0][1].ids]).toEqual(['ok', [1]]);
  expect(wrapper.textContent).not.toContain('777');
});

test.each([
  {},
  { selectedCoupon: {} },
  { selectedCoupon: { activityId: 4 } },
  { selectedCoupon: [], couponList: [offered(1)] },
])('with none chosen it asks for nothing and takes no space: %j', async (content) => {
  const { wrapper, calls, block } = await draw(content);
  expect([block.status, dataCalls(calls), wrapper.innerHTML]).toEqual(['ok', [], '']);
});
