import { translate as translateTo, type Language, type Translations } from '../../../../i18n/languages';
import { toWireDate } from '../../../contract/dates';
import type { PrintedDocument } from '../../../contract/trade/documents';
import type { Draft } from '../../platform/http/draft';
import { formatMessage } from '../../platform/messages';
import { toMajor } from '../../platform/money';
import type { DocumentContent } from '../../schema/trade/document-content';
import { presentAddressCopy } from '../../people/addresses/addresses';
import { unitName } from '../../catalogue/products/sales-unit';
import { presentTax } from '../../catalogue/tax/terms';
import { sumOf } from '../../catalogue/totals/shares';
import { presentCurrency } from '../orders/amounts';
import { carrierName } from '../orders/carriers';
import { deliveryTerm, taxStatementOf } from '../proforma/terms';

/** It reads nothing but `content`, so a stored document always comes out the same. */
export function presentDocument(content: DocumentContent, language: Language): Draft<PrintedDocument> {
  const { seller, address, totals, taxTerms, lines, paymentReference } = content;
  const translate = (text: string | Translations) => translateTo(text, language);
  // A document with no totals goes with the goods, so its prices are not even sent.
  const major = (minor = 0) => (totals ? toMajor(minor, content.currency) : 0);
  const skus = lines.map((line) => ({
    ...line,
    SKU: line.partNumber,
    productName: translate(line.name),
    values: line.optionValues.map(translate),
    weight: line.weightGrams / 1000,
    number: line.quantity,
    unit: translate(unitName(line.unit ?? '')),
    price: major(line.unitPrice),
    total: major(line.unitPrice * line.quantity),
    note: translate(line.note ?? ''),
    orderedNumber: line.ordered,
    outstandingNumber: line.outstanding,
  }));
  const shops = content.consignments ?? [{ ...content, lineCount: lines.length }];
  const consignments = shops.map(({ shopName = '', exWorks, lineCount }) => ({
    shopName: translate(shopName),
    ...deliveryTerm(seller, exWorks ? undefined : address, { language }),
    skus: skus.splice(0, lineCount),
  }));
  const incoterms = consignments.map(({ incoterm }) => incoterm);

  return {
    ...content,
    ...presentCurrency(content.currency),
    language,
    orderFormid: content.orderCode,
    createTime: toWireDate(content.issuedAt),
    validUntil: toWireDate(content.validUntil),
    dueDate: toWireDate(content.dueAt),
    paymentTime: toWireDate(content.paidAt),
    carrier: carrierName(content.carrierId ?? null, language),
    receive: address && presentAddressCopy(address),
    consignments,
    breakdown: {
      goods: major(sumOf(lines, (line) => line.unitPrice * line.quantity)),
      discount: major(totals?.discount),
      bundleSaving: major(totals?.bundleSaving),
      freight: major(totals?.freight),
      payable: major(totals?.payable),
    },
    tax: totals && presentTax(totals.tax, taxTerms, { translate, major }),
    taxStatement:
      totals &&
      taxStatementOf(seller, incoterms, taxTerms, {
        formatMessage: (key) => formatMessage(language, key),
      }),
    notes: content.notes?.map(translate).filter(Boolean),
    transfer: paymentReference ? { ...content.bank, reference: paymentReference } : undefined,
  };
}
