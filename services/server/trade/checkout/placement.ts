import type { Order } from '../../schema/trade/orders';
import type { Quote, ShopQuote } from '../../catalogue/totals/checkout-totals';
import { snapshotOf, type LineSnapshot, type QuotedGoods } from '../lines/line-snapshot';
import type { OfferedLine } from '../lines/offered-lines';
import type { SpendableCoupon } from './held-coupons';

type PlacedGoods = OfferedLine | QuotedGoods;

interface Seller {
  shop: { id: number };
  /** It is truthy if the goods are delivered, and falsy if the buyer collects them. */
  delivery: object | boolean | undefined;
  daysToPay: number;
}

export type PlacedShop = Omit<ShopQuote<PlacedGoods, SpendableCoupon, Seller>, 'fitting'>;

/** What orders are written from: a checkout's settlement, or the terms of a quotation. */
export interface Placement extends Omit<Quote<PlacedGoods, SpendableCoupon, Seller>, 'shops' | 'fitting'> {
  shops: PlacedShop[];
  address: Order['address'] | undefined;
}

export const isOffered = (goods: PlacedGoods): goods is OfferedLine => !('snapshot' in goods);

export const snapshotOfGoods = (goods: PlacedGoods): LineSnapshot =>
  isOffered(goods) ? snapshotOf(goods) : goods.snapshot;
