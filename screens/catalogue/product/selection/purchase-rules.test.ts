import { ActivityType } from '../../../../services/contract/states';
import { alonePriceOf, limitAtOfferPrice, blockerOf, quantityLimitOf } from './purchase-rules';

const plain = {
  activityType: 0,
  ifEnable: 0,
  stockNumber: 20,
  surplusNumber: 0,
  limitNumber: 0,
  minNumber: 0,
  price: 80,
};
const seckill = { ...plain, activityType: ActivityType.shopSeckill, surplusNumber: 8, limitNumber: 5 };
const group = { ...seckill, activityType: ActivityType.groupBuy, alonePrice: 95, originalPrice: 100 };

test.each([
  ['stock alone', plain, { max: 20, cause: 'stock' }],
  ['a limit per buyer', seckill, { max: 5, cause: 'perBuyer' }],
  ['the end of a quota', { ...seckill, surplusNumber: 2 }, { max: 2, cause: 'quota' }],
  ['less stock than the campaign allows', { ...seckill, stockNumber: 1 }, { max: 1, cause: 'stock' }],
  ['a campaign that has not started', { ...seckill, ifEnable: 1 }, { max: 20, cause: 'stock' }],
])('the quantity is bound by the tightest limit: %s', (_name, sku, limit) => {
  expect(quantityLimitOf(sku)).toEqual(limit);
});

test('a group’s limit binds only the group price', () => {
  expect(quantityLimitOf(group).max).toBe(20);
  expect(limitAtOfferPrice(group).max).toBe(5);
});

test('a group item bought alone never has the group price', () => {
  expect(alonePriceOf(group)).toBe(95);
  expect(alonePriceOf({ ...group, alonePrice: 0 })).toBe(100);
  expect(alonePriceOf(seckill)).toBe(80);
});

test('the most lasting obstacle is the one named', () => {
  const none = { ...plain, stockNumber: 0, ifUnavailable: 1 };
  expect(blockerOf({ shelveState: 0 }, none)).toBe('delisted');
  expect(blockerOf({ shelveState: 1 }, none)).toBe('notInMarket');
  expect(blockerOf({ shelveState: 1 }, { ...none, ifUnavailable: 0 })).toBe('soldOut');
  expect(blockerOf({ shelveState: 1 }, plain)).toBeUndefined();
});
