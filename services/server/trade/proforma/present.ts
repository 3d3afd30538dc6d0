import { toWireDate } from '../../../contract/dates';
import type { Proforma } from '../../../contract/trade/proforma';
import { addedTax } from '../../../contract/trade/tax';
import type { Draft } from '../../platform/http/draft';
import type { Terms } from '../../schema/trade/proforma';
import type { Viewer } from '../../people/accounts/viewer';
import { presentAddressCopy } from '../../people/addresses/addresses';
import { presentTax } from '../../catalogue/tax/terms';
import { sumOf } from '../../catalogue/totals/shares';
import { presentSnapshot } from '../lines/line-snapshot';
import { presentCurrency } from '../orders/amounts';
import { bankAccountOf } from '../payment/bills';
import type { ProformaSource } from './sources';
import { deliveryTerm, taxStatementOf } from './terms';

/** The viewer must be in the market that the source is priced in. */
export async function presentProforma(
  source: ProformaSource,
  terms: Terms,
  viewer: Viewer,
): Promise<Draft<Proforma>> {
  const { order, buyer, address, couponSaving, freight, tax, taxTerms, payable } = source;
  const { major, market } = viewer;
  const consignments = source.consignments.map(({ shop, delivered, lines }) => ({
    shopName: viewer.translate(shop.name),
    ...deliveryTerm(terms, delivered ? address : undefined, viewer),
    skus: lines.map((line) => ({
      ...presentSnapshot(line, viewer),
      hsCode: line.hsCode,
      origin: line.origin,
    })),
  }));
  const incoterms = consignments.map(({ incoterm }) => incoterm);
  const allLines = source.consignments.flatMap(({ lines }) => lines);
  const goods = sumOf(allLines, (line) => line.unitPrice * line.quantity);
  const discount = goods + freight + addedTax(tax, taxTerms) - payable;
  const bank = await bankAccountOf(market.id);

  return {
    number: source.number,
    orderFormid: order?.code,
    purchaseOrderNumber: order?.purchaseOrderNumber,
    createTime: toWireDate(source.issuedAt),
    validUntil: toWireDate(source.validUntil),
    paymentTime: toWireDate(order?.paidAt),
    seller: terms,
    buyer,
    receive: address && presentAddressCopy(address),
    consignments,
    leftOut: source.leftOut,
    ...presentCurrency(market),
    breakdown: {
      goods: major(goods),
      discount: major(discount),
      bundleSaving: major(discount - couponSaving),
      freight: major(freight),
      payable: major(payable),
    },
    tax: presentTax(tax, taxTerms, viewer),
    taxStatement: taxStatementOf(terms, incoterms, taxTerms, viewer),
    transfer: { ...bank, reference: order?.code },
  };
}
