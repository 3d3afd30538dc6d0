import { useApi, useCapability } from '../../services/client';
import { getRefundQuote, GoodsState } from '../../services/contract/after-sale';
import { Feature } from '../../services/contract/capabilities';
import { request, type ParamsOf, type ReplyOf } from '../../services/contract/endpoint';
import type { OrderDetail } from '../../services/contract/orders';

type Claim = ParamsOf<typeof getRefundQuote>;

const toCents = (amount: number) => Math.round(amount * 100) / 100;

/** For a server that gives no quote: the claimed units' share of what the order cost. */
function estimate(order: OrderDetail, { skus, goodsState }: Claim): ReplyOf<typeof getRefundQuote> {
  const valueOf = (lines: Claim['skus']) =>
    lines.reduce(
      (sum, { skuId, number }) =>
        sum + number * (order.skus.find((line) => line.skuId === skuId)?.price ?? 0),
      0,
    );
  const share = valueOf(skus) / valueOf(order.skus) || 0;
  const goods = toCents(share * (order.price - order.logisticsPrice));
  const freight = goodsState === GoodsState.received ? 0 : toCents(share * order.logisticsPrice);
  return { goods, freight, price: toCents(goods + freight) };
}

/** What a claim would refund. Undefined while nothing is claimed, or the server has yet to say. */
export function useRefund(order: OrderDetail, claim: Claim) {
  const isQuoted = useCapability(Feature.refundQuote);
  const hasLines = claim.skus.length > 0;
  const quote = useApi(isQuoted && hasLines ? request(getRefundQuote, claim) : undefined);
  return isQuoted || !hasLines ? quote.data : estimate(order, claim);
}
