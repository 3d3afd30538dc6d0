// Other servers quote no refund. They take the amount for the goods from the request, and add the order's whole
// freight to it when the goods were not received.
import { getRefundQuote, GoodsState } from '../../contract/trade/after-sale';
import { Feature } from '../../contract/site/capabilities';
import { request, type ParamsOf, type ReplyOf } from '../../contract/endpoint';
import type { OrderDetail } from '../../contract/trade/orders';
import { useApi } from '../use-api';
import { useCapabilities } from '../use-mall';

type Claim = ParamsOf<typeof getRefundQuote>;
type Quote = ReplyOf<typeof getRefundQuote>;

const toCents = (amount: number) => Math.round(amount * 100) / 100;

/** The goods are worth the claimed units' share of what the order's goods cost. */
function estimate(order: OrderDetail, { skus, goodsState }: Claim): Quote {
  const valueOf = (lines: Claim['skus']) =>
    lines.reduce(
      (sum, { skuId, number }) =>
        sum + number * (order.skus.find((line) => line.skuId === skuId)?.price ?? 0),
      0,
    );
  const share = valueOf(skus) / valueOf(order.skus) || 0;
  const goods = toCents(share * (order.price - order.logisticsPrice));
  const freight = goodsState === GoodsState.received ? 0 : order.logisticsPrice;
  return { goods, freight, tax: order.tax, price: toCents(goods + freight) };
}

/**
 * What a claim would refund, and the `price` to send with it. `refund` is undefined while nothing is claimed, or
 * the server has yet to say.
 */
export function useRefundAmount(order: OrderDetail, claim: Claim) {
  const isQuoted = useCapabilities()?.includes(Feature.refundQuote);
  const hasLines = claim.skus.length > 0;
  const quote = useApi(isQuoted && hasLines ? request(getRefundQuote, claim) : undefined);
  const estimated = estimate(order, claim);
  return {
    refund: isQuoted === false && hasLines ? estimated : quote.data,
    priceToSend: (quote.data ?? estimated).goods,
  };
}
