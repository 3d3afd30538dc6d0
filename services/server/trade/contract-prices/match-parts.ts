// Finds the sku that each entry names, and what it costs without the contract.
import { and, eq } from 'drizzle-orm';
import { db } from '../../platform/context';
import type { Remark } from '../../platform/messages';
import { applyRate, FULL_RATE } from '../../platform/money';
import { normaliseText } from '../../platform/normalise-text';
import { inIds } from '../../platform/queries/conditions';
import { products, skuPrices, skus } from '../../schema/catalogue/products';
import { shops } from '../../schema/catalogue/shops';
import type { Company } from '../../schema/people/companies';
import { priceGroupOf } from '../../catalogue/unit-prices/membership';
import { isExactSpelling, loadPartMatches } from '../quick-order/find-parts';
import type { Entry } from './read-file';

export interface MatchedEntry extends Entry {
  /** `listPrice` is null where the company's market does not sell it. */
  part?: { skuId: number; listPrice: number | null };
}

async function loadSaleFacts(skuIds: number[], company: Company) {
  const rate = (await priceGroupOf(company))?.rate ?? FULL_RATE;
  const rows = await db()
    .select({ skuId: skus.id, price: skuPrices.price, onSale: products.onSale, shopName: shops.name })
    .from(skus)
    .innerJoin(products, eq(products.id, skus.productId))
    .innerJoin(shops, eq(shops.id, products.shopId))
    .leftJoin(skuPrices, and(eq(skuPrices.skuId, skus.id), eq(skuPrices.marketId, company.marketId)))
    .where(inIds(skus.id, skuIds));
  return new Map(
    rows.map(({ skuId, price, onSale, shopName }) => [
      skuId,
      {
        listPrice: onSale && price !== null ? applyRate(price, rate) : null,
        shopNames: Object.values(shopName).map(normaliseText),
      },
    ]),
  );
}

/** A price is money, so an entry is never given to a similar number or to a successor. */
export async function matchParts(entries: Entry[], company: Company): Promise<MatchedEntry[]> {
  const find = await loadPartMatches(entries.map(({ partNumber }) => partNumber));
  const skuIds = entries.flatMap(({ partNumber }) => find(partNumber).numbered.map(({ skuId }) => skuId));
  const facts = await loadSaleFacts([...new Set(skuIds)], company);

  return entries.map((entry) => {
    if (entry.problem) return entry;
    const refuse = (...remark: Remark) => ({ ...entry, problem: { remark } });
    const { numbered, successors } = find(entry.partNumber);
    const successor = successors.at(-1)?.partNumber;
    if (numbered.length === 0) {
      return successor ? refuse('contract.superseded', { successor }) : refuse('contract.unknownPart');
    }
    const shop = normaliseText(entry.shop);
    const inShop = numbered.filter(({ skuId }) => !shop || facts.get(skuId)?.shopNames.includes(shop));
    const exact = inShop.filter((part) => isExactSpelling(entry.partNumber, part));
    const [part, other] = exact.length > 0 ? exact : inShop;
    if (!part) return refuse('contract.notInShop', { shop: entry.shop });
    if (other) return refuse('contract.severalParts');

    const { skuId, partNumber } = part;
    const remarks: Remark[] = exact.length > 0 ? [] : [['contract.readAs', { text: entry.partNumber }]];
    const listPrice = facts.get(skuId)?.listPrice ?? null;
    return { ...entry, partNumber, remarks: [...remarks, ...entry.remarks], part: { skuId, listPrice } };
  });
}
