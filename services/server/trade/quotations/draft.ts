// The draft that the staff's editor opens with.
import { and, eq, sql } from 'drizzle-orm';
import { leastOrderable } from '../../../contract/catalogue/sales-unit';
import { toWireDate } from '../../../contract/dates';
import { EX_WORKS, type DraftLine, type QuotationDraft } from '../../../contract/staff/quotations';
import { groupBy } from '../../platform/collections';
import { db, now } from '../../platform/context';
import { DAY, later, MINUTE } from '../../platform/durations';
import { found } from '../../platform/errors/refusal';
import { products, skus } from '../../schema/catalogue/products';
import { searchEntries } from '../../schema/catalogue/search';
import type { Address } from '../../schema/people/addresses';
import type { Quotation, QuotedLine, RequestedItem } from '../../schema/trade/quotations';
import type { SignedInViewer } from '../../people/accounts/viewer';
import { freightFor, needsRegion, type Parcel } from '../../catalogue/freight/rates';
import { loadTemplates } from '../../catalogue/freight/templates';
import { quantityRuleOf } from '../../catalogue/products/sales-unit';
import { byRelevance, isBestVariant, matchesKeyword } from '../../catalogue/search/keyword';
import { allShops } from '../../catalogue/shops/shops';
import { snapshotOf } from '../lines/line-snapshot';
import { offerLines, type OfferedLine } from '../lines/offered-lines';
import { proformaTermsOf } from '../proforma/terms';
import { currentRevision } from './find';
import { snapshotOfItem } from './totals';

const PARTS_FOUND = 8;

type PricedItem = Omit<QuotedLine, 'wasOnSale'>;

function draftLine(
  line: PricedItem,
  shopId: number,
  index: number,
  { translate, major }: SignedInViewer,
): DraftLine {
  const { partNumber, unit, hsCode, origin, leadTimeDays, allocations, quantity } = line;
  return {
    id: index + 1,
    skuId: line.skuId ?? 0,
    shopId,
    name: [line.name, ...line.optionValues].map(translate).join(' · '),
    partNumber,
    unit,
    weight: line.weightGrams / 1000,
    hsCode,
    origin,
    number: quantity,
    price: major(line.unitPrice),
    isFree: false,
    leadTimeDays,
    allocatedFor: quantity,
    allocations,
  };
}

/** A campaign has its own quota and limit, so a quotation starts from the buyer's price without it. */
const atUsualPrice = (
  items: Pick<RequestedItem, 'skuId' | 'quantity' | 'allocations'>[],
  buyer: SignedInViewer,
) =>
  offerLines(
    items.flatMap(({ skuId, ...item }) => (skuId ? { ...item, skuId, atListPrice: true } : [])),
    buyer,
  );

/** What the shops' freight templates charge, by shop id. A shop that has no rate for the address is left out. */
export async function tariffsTo(
  address: Pick<Address, 'country' | 'region'> | null | undefined,
  parcels: (Parcel & { shopId: number })[],
  marketId: number,
): Promise<Map<number, number>> {
  if (!address) return new Map();
  const templatesOf = await loadTemplates(marketId);
  return new Map(
    [...groupBy(parcels, ({ shopId }) => shopId)].flatMap(([shopId, own]) => {
      const templates = templatesOf(shopId);
      const freight = needsRegion(templates, address) ? undefined : freightFor(templates, address, own);
      return freight ? [[shopId, freight.charge]] : [];
    }),
  );
}

/** A line that is not in the catalogue starts in the shop of the first line that is. */
async function shopsOfRequest(
  { requested, marketId }: Quotation,
  address: Address | undefined,
  buyer: SignedInViewer,
) {
  const offered = await atUsualPrice(requested, buyer);
  const bySku = new Map<number | null, OfferedLine>(offered.map((line) => [line.skuId, line]));
  const mainShopId = offered[0]?.shop.id ?? (await allShops())[0]?.id;
  const lines = requested.map((item) => {
    const line = bySku.get(item.skuId);
    return line
      ? { ...snapshotOf(line), shopId: line.shop.id }
      : { ...snapshotOfItem(item), shopId: found(mainShopId) };
  });
  const tariffs = await tariffsTo(address, lines, marketId);
  return [...groupBy(lines, ({ shopId }) => shopId)].map(([shopId, own]) => ({
    shopId,
    exWorks: !tariffs.has(shopId),
    freight: tariffs.get(shopId) ?? EX_WORKS.freight,
    lines: own,
  }));
}

/** The editor shows minutes, so the seconds are dropped. */
async function usualValidity(marketId: number): Promise<Date> {
  const { validityDays } = await proformaTermsOf(marketId);
  return later(now(), validityDays * DAY - (now().getTime() % MINUTE));
}

export async function draftOf(
  quotation: Quotation,
  addresses: Address[],
  buyer: SignedInViewer,
): Promise<QuotationDraft> {
  const identity = { quotationId: quotation.id, version: quotation.draftVersion };
  if (quotation.draft) return { ...quotation.draft, ...identity };

  const revision = await currentRevision(quotation);
  const address = addresses.find(({ id }) => id === quotation.addressId);
  const shops = revision?.terms.shops ?? (await shopsOfRequest(quotation, address, buyer));
  const lines = shops.flatMap(({ shopId, lines: own }) => own.map((line: PricedItem) => ({ line, shopId })));
  const isValid = revision && revision.validUntil > now();
  return {
    ...identity,
    lines: lines.map(({ line, shopId }, index) => ({
      ...draftLine(line, shopId, index, buyer),
      isFree: revision !== undefined && line.unitPrice === 0,
    })),
    deliveries: Object.fromEntries(
      shops.map(({ shopId, exWorks, freight }) => [shopId, { exWorks, freight: buyer.major(freight) }]),
    ),
    receiveId: address?.id ?? 0,
    validUntil: toWireDate(isValid ? revision.validUntil : await usualValidity(quotation.marketId)),
    note: revision?.terms.note ?? '',
  };
}

/** Parts that are off sale or have no price in the market are found too, since staff may quote them. */
export async function findParts(text: string, buyer: SignedInViewer): Promise<DraftLine[]> {
  const keyword = { text };
  const matches = await db()
    .select({ sku: skus })
    .from(skus)
    .innerJoin(products, eq(products.id, skus.productId))
    .innerJoin(searchEntries, eq(searchEntries.productId, products.id))
    .where(and(matchesKeyword(keyword), isBestVariant(keyword)))
    .orderBy(...byRelevance(keyword), sql`${products.onSale} desc`, skus.id)
    .limit(PARTS_FOUND);
  const items = matches.map(({ sku }) => ({
    skuId: sku.id,
    quantity: leastOrderable(quantityRuleOf(sku)),
    allocations: [],
  }));
  return (await atUsualPrice(items, buyer)).map((line, index) =>
    draftLine(snapshotOf(line), line.shop.id, index, buyer),
  );
}
