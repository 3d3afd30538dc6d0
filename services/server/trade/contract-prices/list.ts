// A company's contract prices, a page at a time and as a file.
import { and, eq, exists, gte, isNull, or, type SQL } from 'drizzle-orm';
import type { TableFormat } from '../../../contract/staff/catalogue-files';
import { daysAt } from '../../platform/calendar';
import { db, now } from '../../platform/context';
import { applyRate, FULL_RATE, toMajor } from '../../platform/money';
import { containsText, containsTranslation } from '../../platform/queries/conditions';
import { nested, subquery } from '../../platform/queries/nested';
import { selectPage, totalOfRows, type Paging } from '../../platform/queries/paging';
import { writeTable } from '../../platform/spreadsheets/write-table';
import { contractPrices } from '../../schema/catalogue/contract-prices';
import { products, skuPrices, skus } from '../../schema/catalogue/products';
import type { Company } from '../../schema/people/companies';
import type { Viewer } from '../../people/accounts/viewer';
import { findMarket } from '../../people/markets/markets';
import { optionValuesOf } from '../../catalogue/products/option-values';
import { allShops } from '../../catalogue/shops/shops';
import { presentTax, taxTermsFor } from '../../catalogue/tax/terms';
import { phaseOfContractPrice } from '../../catalogue/unit-prices/contract-days';
import { priceGroupOf } from '../../catalogue/unit-prices/membership';
import { presentCurrency } from '../orders/amounts';
import { FIELDS, headingOf, type Field } from './columns';

export interface ContractScope {
  company: Company;
  /** Staff see the prices that have ended too. */
  withEnded: boolean;
}

export const ofContract = ({ id, marketId }: Company): SQL | undefined =>
  and(eq(contractPrices.companyId, id), eq(contractPrices.marketId, marketId));

function selectParts({ company, withEnded }: ContractScope, search?: string) {
  const { minQuantity, price, validFrom, validUntil } = contractPrices;
  const isListed = and(
    ofContract(company),
    eq(contractPrices.skuId, skus.id),
    withEnded ? undefined : or(isNull(validUntil), gte(validUntil, daysAt(now()).earliestDay)),
  );
  const terms = () =>
    subquery.select({ minQuantity, price, validFrom, validUntil }).from(contractPrices).where(isListed);
  const { id, shopId, name, options, images } = products;
  return db()
    .select({
      total: totalOfRows,
      sku: skus,
      product: { id, shopId, name, options, images },
      marketPrice: skuPrices.price,
      terms: nested(terms().orderBy(validUntil, minQuantity)),
    })
    .from(skus)
    .innerJoin(products, eq(products.id, skus.productId))
    .leftJoin(skuPrices, and(eq(skuPrices.skuId, skus.id), eq(skuPrices.marketId, company.marketId)))
    .where(
      and(
        exists(terms()),
        search ? or(containsText(skus.partNumber, search), containsTranslation(name, search)) : undefined,
      ),
    )
    .orderBy(skus.partNumber, skus.id);
}

export async function pageOfContract(
  scope: ContractScope,
  query: Paging & { search?: string | undefined },
  viewer: Viewer,
) {
  const { translate } = viewer;
  const market = await findMarket(scope.company.marketId);
  const rate = (await priceGroupOf(scope.company))?.rate ?? FULL_RATE;
  const { total, list } = await selectPage(selectParts(scope, query.search), query);
  const parts = list.map(({ sku, product, marketPrice, terms }) => ({
    shopId: product.shopId,
    productId: product.id,
    skuId: sku.id,
    SKU: sku.partNumber,
    productName: translate(product.name),
    values: optionValuesOf(product, sku).map(translate),
    image: sku.image || product.images[0],
    listPrice: toMajor(applyRate(marketPrice ?? 0, rate), market),
    terms: terms.map((each) => ({
      ...each,
      minNumber: each.minQuantity,
      price: toMajor(each.price, market),
      phase: phaseOfContractPrice(each, now()),
    })),
  }));
  const tax = presentTax(0, await taxTermsFor(market.id, scope.company), viewer);
  return { total, list: parts, tax, ...presentCurrency(market) };
}

/** One row for each price, with headings in the viewer's language. */
export async function exportContract(
  scope: ContractScope,
  format: TableFormat,
  { language, translate }: Viewer,
) {
  const market = await findMarket(scope.company.marketId);
  const shopNames = new Map((await allShops()).map(({ id, name }) => [id, translate(name)]));
  const rows = (await selectParts(scope)).flatMap(({ sku, product, terms }) =>
    terms.map(({ minQuantity, price, validFrom, validUntil }) => {
      const cells: Record<Field, string | number> = {
        partNumber: sku.partNumber,
        name: [product.name, ...optionValuesOf(product, sku)].map(translate).join(' · '),
        shop: shopNames.get(product.shopId) ?? '',
        minQuantity,
        price: toMajor(price, market),
        currency: market.currency,
        validFrom: validFrom ?? '',
        validUntil: validUntil ?? '',
      };
      return FIELDS.map((field) => cells[field]);
    }),
  );
  const header = FIELDS.map((field) => headingOf(field, language));
  return { base64: (await writeTable([header, ...rows], format)).toString('base64') };
}
