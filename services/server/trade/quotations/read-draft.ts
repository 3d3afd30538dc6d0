// Turns a draft into the terms of a revision. The editor's preview and the sending both run this, so they agree.
import { Code } from '../../../contract/codes';
import {
  EX_WORKS,
  MAX_VALIDITY_DAYS,
  type DraftLine,
  type QuotationDraft,
} from '../../../contract/staff/quotations';
import { mergeAllocations, resizeAllocations, allocatedUnits } from '../../../contract/trade/allocations';
import { readWireDate } from '../../platform/calendar';
import { groupBy } from '../../platform/collections';
import { now } from '../../platform/context';
import { DAY, later } from '../../platform/durations';
import { found, Refusal } from '../../platform/errors/refusal';
import type { MessageValues } from '../../platform/messages';
import { toMinor } from '../../platform/money';
import type { QuotationTerms, QuotedLine } from '../../schema/trade/quotations';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { addressesOf, copyOfAddress } from '../../people/addresses/addresses';
import { allShops } from '../../catalogue/shops/shops';
import { taxTermsFor } from '../../catalogue/tax/terms';
import { sumOf } from '../../catalogue/totals/shares';
import { MAX_TOTAL } from '../checkout/settle';
import { offerLines, type OfferedLine } from '../lines/offered-lines';
import { wantedLines } from '../lines/wanted-lines';
import { formatAmount } from '../orders/amounts';
import { catalogueItem, customItem } from './items';
import { isShort, labelOf } from './obstacles';
import { totalsOf } from './totals';

/** A draft cannot be sent while one of its checks has failed. */
type Check = [failed: boolean, messageKey: string, values?: MessageValues];

const problemsAmong = (checks: Check[], shared: MessageValues = {}): Refusal[] =>
  checks.flatMap(([failed, key, values]) =>
    failed ? new Refusal(Code.parameterInvalid, key, { ...shared, ...values }) : [],
  );

const isTooPrecise = (major: number, buyer: SignedInViewer) =>
  buyer.major(toMinor(major, buyer.market)) !== major;

function readLine(sent: DraftLine, offered: OfferedLine | undefined, buyer: SignedInViewer) {
  const allocated = mergeAllocations(sent.allocations.filter(({ number }) => number > 0));
  const allocations = resizeAllocations(allocated, sent.allocatedFor, sent.number) ?? allocated;
  const { unit, hsCode, origin } = sent;
  const part = offered
    ? {
        ...catalogueItem(offered),
        weightGrams: offered.weightGrams,
        hsCode: offered.sku.hsCode,
        origin: offered.sku.origin,
      }
    : {
        ...customItem(sent.name, sent.partNumber),
        unit,
        weightGrams: Math.round(sent.weight * 1000),
        hsCode,
        origin,
      };
  const line: QuotedLine = {
    ...part,
    quantity: sent.number,
    allocations,
    unitPrice: toMinor(sent.price, buyer.market),
    leadTimeDays: sent.leadTimeDays,
    wasOnSale: offered?.product.onSale ?? true,
  };
  const stock = offered?.sku.stock ?? Infinity;
  const agreed = offered?.offer?.contractPrice;
  const checks: Check[] = [
    [!offered && !sent.name, 'quotation.problem.unnamed'],
    [sent.price === 0 && !sent.isFree, 'quotation.problem.unpriced'],
    [isTooPrecise(sent.price, buyer), 'quotation.problem.tooPrecise', { decimals: buyer.market.decimals }],
    [
      agreed !== undefined && line.unitPrice > agreed,
      'quotation.problem.aboveContract',
      { price: formatAmount(agreed ?? 0, buyer.market) },
    ],
    [isShort(line, stock), 'quotation.problem.short', { stock }],
    [allocatedUnits(allocations) > sent.number, 'quotation.problem.overAllocated'],
  ];
  return { line, checks, shopId: offered?.shop.id ?? sent.shopId };
}

/** Totals beyond this would not be exact, so they are refused before anything is added up. */
function assertTotalFits({ lines, deliveries }: QuotationDraft): void {
  const goods = sumOf(lines, ({ price, number }) => price * number);
  if (goods + sumOf(Object.values(deliveries), ({ freight }) => freight) > MAX_TOTAL) {
    throw new Refusal(Code.tooLarge, 'checkout.totalTooLarge');
  }
}

export async function readDraft(draft: QuotationDraft, buyer: SignedInViewer) {
  assertTotalFits(draft);
  const { market, translate } = buyer;
  const inCatalogue = draft.lines.flatMap(({ skuId, number }) => (skuId ? { skuId, number } : []));
  const offered = await offerLines(wantedLines(inCatalogue), buyer);
  const bySku = new Map(offered.map((line) => [line.skuId, line]));
  const read = draft.lines.map((sent) => readLine(sent, bySku.get(sent.skuId), buyer));
  const address = (await addressesOf(buyer.account)).find(({ id }) => id === draft.receiveId);
  const knownShops = await allShops();

  const shops = [...groupBy(read, ({ shopId }) => shopId)].map(([shopId, own]) => {
    const { exWorks, freight } = draft.deliveries[shopId] ?? EX_WORKS;
    const shopName = found(knownShops.find(({ id }) => id === shopId)).name;
    const charged = exWorks ? 0 : freight;
    const checks: Check[] = [
      [!exWorks && !address, 'quotation.problem.noAddress'],
      [isTooPrecise(charged, buyer), 'quotation.problem.tooPrecise', { decimals: market.decimals }],
    ];
    return {
      shop: {
        shopId,
        shopName,
        exWorks,
        freight: toMinor(charged, market),
        lines: own.map(({ line }) => line),
      },
      problems: problemsAmong(checks, { name: translate(shopName) }),
    };
  });
  const terms: QuotationTerms = {
    shops: shops.map(({ shop }) => shop),
    address: address ? copyOfAddress(address) : null,
    taxTerms: await taxTermsFor(market.id, buyer.company),
    note: draft.note,
  };
  const totals = totalsOf(terms);
  const validUntil = readWireDate(draft.validUntil, 'validUntil');

  const firstPlaceOf = (skuId: number | null) => read.findIndex(({ line }) => line.skuId === skuId);
  const problems = [
    ...read.flatMap(({ line, checks }, index) =>
      problemsAmong(
        [...checks, [line.skuId !== null && firstPlaceOf(line.skuId) < index, 'quotation.problem.repeated']],
        { name: labelOf(line, buyer) || `#${index + 1}` },
      ),
    ),
    ...shops.flatMap((shop) => shop.problems),
    ...problemsAmong([
      [draft.lines.length === 0, 'quotation.problem.noLines'],
      [draft.receiveId > 0 && !address, 'address.notFound'],
      [totals.shops.some(({ breakdown }) => breakdown.payable === 0), 'quotation.problem.nothingToPay'],
      [
        validUntil <= now() || validUntil > later(now(), MAX_VALIDITY_DAYS * DAY),
        'quotation.problem.validity',
        { days: MAX_VALIDITY_DAYS },
      ],
    ]),
  ];
  return { terms, validUntil, totals, offered, problems };
}
