// A line's details and unit, followed through everything that is made from the line.
import { eq } from 'drizzle-orm';
import { getOrderChanges } from '../../services/contract/staff/erp';
import { startQuotation } from '../../services/contract/staff/quotations';
import { exportInvoices, exportOrders } from '../../services/contract/staff/reports';
import { getStaffFulfilment } from '../../services/contract/staff/shipments';
import { getStaffOrder } from '../../services/contract/staff/trade';
import { approve, getApproval, requestApproval } from '../../services/contract/trade/approvals';
import { addCart } from '../../services/contract/trade/cart';
import { getDocument, getOrderDocuments } from '../../services/contract/trade/documents';
import { getOwnEnquiries, sendEnquiry } from '../../services/contract/trade/enquiries';
import { db } from '../../services/server/platform/context';
import { skus } from '../../services/server/schema/catalogue/products';
import { linesOf } from '../support/catalogue-lines';
import { fulfilmentIn, units } from '../support/fulfilment';
import { accept, everyLine, quotingBy, read, refusal } from '../support/quotations';
import { settle, submissionOf, tradingMall } from '../support/trade';

const { mall, trade } = await tradingMall();
const { staff } = trade;
const steps = fulfilmentIn(mall, staff);
const quoting = quotingBy(staff);

const allocations = [
  { number: 4, reference: 'WO-1', pumpTag: 'P-1', needBy: '2099-03-04' },
  { number: 2, reference: 'WO-2', pumpTag: 'P-2', needBy: '' },
];
const whole = { number: 6, unit: 'm', allocations };

async function partByTheMetre() {
  const item = await trade.newItem();
  await mall.run(() => db().update(skus).set({ unit: 'metre' }).where(eq(skus.id, item.skuId)));
  return item;
}

const printedLines = async (caller, { kind, id }) =>
  (await caller.call(getDocument, { kind, id })).consignments.flatMap((each) => each.skus);

async function inFeed(orderId: number, cursor?: string) {
  const page = await staff.call(getOrderChanges, { cursor });
  const order = page.list.find((each) => each.orderId === orderId);
  return order ?? (page.hasMore ? inFeed(orderId, page.cursor) : undefined);
}

test('a cart line’s reach its approval, the desk, each shipment’s documents, the exports and the feed', async () => {
  const { manager, requester } = await steps.companyOnAccount(10_000, { limit: 1 });
  const item = await partByTheMetre();
  await requester.call(addCart, { ...item, number: 6, allocations });
  const settlement = await settle(requester, [units(item, 6)], { type: 2 });
  const sent = await requester.call(requestApproval, submissionOf(settlement));
  const seen = await manager.call(getApproval, sent);
  await manager.call(approve, seen);
  const [{ orderId, orderFormid }] = (await manager.call(getApproval, sent)).orders;
  const { shipmentId, invoiceId } = await steps.ship(orderId, [units(item, 5)]);

  const views = [
    seen,
    await staff.call(getStaffOrder, { orderId }),
    await staff.call(getStaffFulfilment, { orderId }),
    await inFeed(orderId),
  ];
  expect(views.map((view) => view.skus)).toMatchObject(views.map(() => [whole]));

  const printed = {};
  const documents = [
    ...(await manager.call(getOrderDocuments, { orderId })),
    { kind: 'packingList', id: shipmentId },
    { kind: 'invoice', id: invoiceId },
  ];
  for (const document of documents) printed[document.kind] = await printedLines(manager, document);
  const part = { number: 5, unit: 'm', allocations: allocations.map((each) => ({ ...each, number: 0 })) };
  expect(printed).toMatchObject({ confirmation: [whole], packingList: [part], invoice: [part] });

  const exported = async (call) =>
    linesOf(await staff.call(call, { format: 'csv', ifLines: 1 })).filter(
      ({ Order }) => Order === orderFormid,
    );
  expect(await exported(exportOrders)).toMatchObject([
    { Quantity: '4', Unit: 'm', Reference: 'WO-1', 'Pump tag': 'P-1', 'Need by': '2099-03-04' },
    { Quantity: '2', Unit: 'm', Reference: 'WO-2', 'Pump tag': 'P-2', 'Need by': '' },
  ]);
  expect(await exported(exportInvoices)).toMatchObject([
    { Quantity: '5', Unit: 'm', Reference: 'WO-1 | WO-2' },
  ]);
});

test('a requested line’s reach the quotation, its document and its order', async () => {
  const buyer = await trade.newBuyer();
  const quotation = await quoting.quote(buyer, [{ ...(await partByTheMetre()), number: 6, allocations }]);
  const [order] = await accept(buyer, quotation);
  expect([
    quotation.requestedLines,
    await printedLines(buyer, { kind: 'quotation', id: quotation.offer.documentId }),
    order.skus,
  ]).toMatchObject([[whole], [whole], [whole]]);
});

test('an enquiry’s reach the quotation that is made from it', async () => {
  const buyer = await trade.newBuyer();
  const details = { reference: 'WO-1', pumpTag: 'P-1', needBy: '2099-03-25' };
  const row = { row: 1, partNumber: 'OLD-77', quantity: '6', description: 'Lantern ring', ...details };
  await buyer.call(sendEnquiry, { rows: [{ ...row, needBy: '25.03.2099' }] });
  const [{ enquiryId, lines }] = (await buyer.call(getOwnEnquiries)).list;
  expect(lines[0].description).toMatch(/^Lantern ring · .*P-1 · .*WO-1 · .*2099-03-25$/);

  const started = await staff.call(startQuotation, { enquiryId, buyerUserId: buyer.account.id });
  await quoting.send(started.quotationId, everyLine({ price: 10, leadTimeDays: 5 }));
  expect(await accept(buyer, await read(buyer, started))).toMatchObject([
    { skus: [{ productName: 'Lantern ring', allocations: [{ number: 6, ...details }] }] },
  ]);
});

test.each([
  ['ASAP\tP-1', '“ASAP” is not a full date'],
  [`2099-03-04\t${'P'.repeat(41)}`, 'longer than 40'],
])('a pasted purchase order with %j starts no quotation', async (cells, cause) => {
  const pasted = `Part number\tQty\tNeed by\tPump tag\nNOR.0707-60\t2\t${cells}`;
  const buyerUserId = (await trade.newBuyer()).account.id;
  expect(await refusal(staff, startQuotation, { buyerUserId, pasted })).toContain(cause);
});
