// What can happen to a demo order after it is placed.
import { desc, eq } from 'drizzle-orm';
import { AfterSaleType, GoodsState } from '../../contract/trade/after-sale';
import { CloseReason } from '../../contract/trade/orders';
import type { AfterSaleDecision } from '../../contract/staff/trade';
import { onlyRow } from '../../server/platform/queries/only-row';
import { createClaim } from '../../server/trade/after-sale/create';
import { transitionClaim } from '../../server/trade/after-sale/update';
import { claims } from '../../server/schema/trade/after-sale';
import { db } from '../../server/platform/context';
import { saveFile } from '../../server/people/uploads/files';
import { formatMessage } from '../../server/platform/messages';
import { cancelOrder } from '../../server/trade/workflows/cancel';
import { decideClaim } from '../../server/trade/workflows/decide-claim';
import { receiveOrder } from '../../server/trade/workflows/delivery';
import { shipOrder } from '../../server/trade/workflows/ship';
import { isCatalogueLine, lineKeyOf } from '../../server/trade/lines/custom-lines';
import { linesOf } from '../../server/trade/orders/find';
import type { Order } from '../../server/schema/trade/orders';
import { attachReceipt } from '../../server/trade/payment/receipts';
import { recordPayment } from '../../server/trade/workflows/record-payment';
import { addReview } from '../../server/content/reviews/write';
import { viewerOf } from './backdating';

export type Step = (order: Order) => Promise<unknown>;

export const DHL = 3;

const RECEIPT = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 480 300" font-family="sans-serif">
<rect width="480" height="300" fill="#fff"/><rect width="480" height="64" fill="#17324d"/>
<text x="28" y="40" font-size="22" fill="#fff">Demo Bank</text>
<text x="28" y="116" font-size="20" fill="#17324d">Transfer advice</text>
<text x="28" y="160" font-size="15" fill="#44556a">From: Demo Copper Mine</text>
<text x="28" y="188" font-size="15" fill="#44556a">To: Norhelix Pumps (demo)</text>
<text x="28" y="260" font-size="15" fill="#b3261e">Demo data: no money has moved.</text></svg>`;

export const pay: Step = (order) => recordPayment([order], 'bankTransfer', `DEMO-${order.id}`);

export const ship: Step = (order) =>
  shipOrder(order, { carrierId: DHL, trackingNumber: `DEMO${order.id + 480_000}` });

export const cancel: Step = (order) => cancelOrder(order, CloseReason.cancelled);

export const DELIVERED: Step[] = [pay, ship, receiveOrder];

export const sendReceipt: Step = async (order) =>
  attachReceipt(
    order,
    await saveFile({ name: 'demo-receipt.svg', contentType: 'image/svg+xml', content: Buffer.from(RECEIPT) }),
  );

export const review =
  (comment: string): Step =>
  async (order) => {
    const scores = { star: 5, des: 5, delivery: 4, attitude: 5 };
    for (const { skuId } of (await linesOf([order])).filter(isCatalogueLine)) {
      await addReview((await viewerOf(order.accountId)).account, {
        orderId: order.id,
        skuId,
        comment,
        ...scores,
      });
    }
  };

/** Claims one unit of the order's first line. */
export const claim =
  (type: keyof typeof AfterSaleType, reasonKey: string, explain: string): Step =>
  async (order) =>
    createClaim(
      {
        orderId: order.id,
        afterType: AfterSaleType[type],
        goodsState: GoodsState.received,
        skus: [{ skuId: lineKeyOf(onlyRow(await linesOf([order]))), number: 1 }],
        returnReason: formatMessage('en', reasonKey),
        explain,
      },
      (await viewerOf(order.accountId)).account,
    );

const latestClaim = async (order: Order) =>
  onlyRow(await db().select().from(claims).where(eq(claims.orderId, order.id)).orderBy(desc(claims.id)));

export const decide =
  (decision: AfterSaleDecision, note?: string): Step =>
  async (order) =>
    decideClaim({ claim: await latestClaim(order), order }, decision, note);

export const sendBack: Step = async (order) =>
  transitionClaim(
    await latestClaim(order),
    'sendGoods',
    {},
    { carrierId: DHL, trackingNumber: `DEMO${order.id + 490_000}` },
  );
