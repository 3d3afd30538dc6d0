// The parts from which each kind of document is filled.
import { addedTax } from '../../../contract/trade/tax';
import { found } from '../../platform/errors/refusal';
import { withSnapshots } from '../../platform/queries/snapshot';
import type { TaxTerms } from '../../schema/catalogue/tax';
import type { DocumentBase, DocumentLine, DocumentTotals } from '../../schema/trade/document-content';
import type { Order } from '../../schema/trade/orders';
import { findMarket } from '../../people/markets/markets';
import { findShop } from '../../catalogue/shops/shops';
import { refundFor, type PaidUnits } from '../../catalogue/totals/refunds';
import { sumOf } from '../../catalogue/totals/shares';
import { beforeTax } from '../../catalogue/totals/tax';
import { bankAccountOf } from '../payment/bills';
import { proformaTermsOf } from '../proforma/terms';
import { quotationCode } from '../orders/codes';
import { loadBuyer } from '../orders/buyer-party';

/** The seller, the buyer, the currency and the bank, as they are now. */
export const documentParties = (owner: Pick<Order, 'accountId' | 'companyId' | 'marketId'>) =>
  withSnapshots(async () => {
    const { id, currency, currencySymbol, decimals } = await findMarket(owner.marketId);
    return {
      ...(await loadBuyer(owner)),
      currency: { currency, currencySymbol, decimals },
      seller: await proformaTermsOf(id),
      bank: await bankAccountOf(id),
    };
  });

export const orderDocumentBase = async (order: Order): Promise<DocumentBase> => ({
  ...(await documentParties(order)),
  address: order.address,
  exWorks: order.exWorks,
  shopName: found(await findShop(order.shopId)).name,
  taxTerms: order.taxTerms,
  orderCode: order.code,
  quotationNumber: order.quotationId ? quotationCode(order.quotationId) : undefined,
  purchaseOrderNumber: order.purchaseOrderNumber,
});

/**
 * Copies only what is printed, so that a stored document holds nothing else. Nobody records which allocations a
 * part of a line serves, so a part lists them all, without their quantities.
 */
export const documentLine = (line: DocumentLine, quantity = line.quantity): DocumentLine => ({
  name: line.name,
  optionValues: line.optionValues,
  partNumber: line.partNumber,
  hsCode: line.hsCode,
  origin: line.origin,
  weightGrams: line.weightGrams,
  leadTimeDays: line.leadTimeDays,
  unitPrice: line.unitPrice,
  unit: line.unit,
  quantity,
  allocations: line.allocations?.map((each) => (quantity === line.quantity ? each : { ...each, number: 0 })),
});

/** The totals of some of an order's units. A credit note for goods that were received leaves their freight out. */
export function totalsOfUnits(
  units: readonly (PaidUnits & { unitPrice: number })[],
  taxTerms: TaxTerms | null,
  { withFreight = true } = {},
): DocumentTotals {
  const { total, tax } = refundFor(units, !withFreight);
  const goods = sumOf(units, ({ unitPrice, quantity }) => unitPrice * quantity);
  const freight = withFreight ? sumOf(units, (each) => beforeTax(each, taxTerms).freightShare) : 0;
  return { discount: goods + freight + addedTax(tax, taxTerms) - total, freight, tax, payable: total };
}
