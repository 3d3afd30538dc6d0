// The steps of shipping, invoicing and paying. Amounts are major units, as on the wire.
import { randomUUID } from 'node:crypto';
import { recordInvoicePayment, saveCreditTerms } from '../../services/contract/staff/invoices';
import { createShipment } from '../../services/contract/staff/shipments';
import { decideAfterSale } from '../../services/contract/staff/trade';
import { getAfterSale, sendReturn, submitAfterSale } from '../../services/contract/trade/after-sale';
import { getInvoices } from '../../services/contract/trade/invoices';
import type { TestCaller } from './caller';
import { newCompany } from './company';
import type { TestMall } from './mall';
import type { Item } from './trade';

type Units = Pick<Item, 'skuId' | 'number'>[];

export const units = (item: Item, number: number) => ({ ...item, number });

/** The parameters of a shipment. Without `skus`, it is of all that is outstanding. */
export const shipmentOf = (orderId: number, skus?: Units) => {
  const key = randomUUID();
  return { orderId, key, skus, express: 3, deliverFormid: key };
};

export const paymentOf = (invoiceId: number, money: number) => ({ invoiceId, money, key: randomUUID() });

/** An order's invoices and credit notes, oldest first. */
export const invoicesOf = async (buyer: TestCaller, orderId: number) =>
  (await buyer.call(getInvoices, { orderId, pageSize: 100 })).list.toReversed();

export function fulfilmentIn(mall: TestMall, staff: TestCaller) {
  const steps = {
    setTerms: (companyId: number, creditLimit: number, more = {}) =>
      staff.call(saveCreditTerms, { companyId, active: true, termsDays: 30, creditLimit, ...more }),

    /** A company with 30 days to pay, whose requester needs no approval. */
    companyOnAccount: async (creditLimit = 10_000, options = {}) => {
      const company = await newCompany(mall, { limit: 1e9, ...options });
      await steps.setTerms(company.companyId, creditLimit);
      return company;
    },

    ship: (orderId: number, skus?: Units) => staff.call(createShipment, shipmentOf(orderId, skus)),

    pay: (invoiceId: number, money: number) => staff.call(recordInvoicePayment, paymentOf(invoiceId, money)),

    /** Asks for a refund of goods that were not received, unless told otherwise. Returns the claim's id. */
    claim: async (buyer: TestCaller, orderId: number, skus: Units, more = {}) =>
      (
        await buyer.call(submitAfterSale, {
          orderId,
          skus,
          afterType: 1,
          goodsState: 0,
          returnReason: 'Test',
          ...more,
        })
      ).afterId,

    decide: (afterId: number, decision = 'approve') =>
      staff.call(decideAfterSale, { afterId, decision, reason: 'Test' }),

    /** Takes a return as far as its refund, and returns the claim. */
    returnGoods: async (buyer: TestCaller, orderId: number, skus: Units) => {
      const afterId = await steps.claim(buyer, orderId, skus, { afterType: 2, goodsState: 1 });
      await steps.decide(afterId);
      await buyer.call(sendReturn, { afterId, express: 3, deliverFormid: 'BACK' });
      await steps.decide(afterId, 'acceptGoods');
      return buyer.call(getAfterSale, { afterId });
    },
  };
  return steps;
}
