import { and, eq, inArray } from 'drizzle-orm';
import { db, now } from '../../server/platform/context';
import { DAY, later } from '../../server/platform/durations';
import { found } from '../../server/platform/errors/refusal';
import { applyRate } from '../../server/platform/money';
import { contractPrices } from '../../server/schema/catalogue/contract-prices';
import { skuPrices, skus } from '../../server/schema/catalogue/products';
import { priceGroupOf } from '../../server/catalogue/unit-prices/membership';
import { partsOf, product } from '../catalogue/products';
import { insertRows } from '../insert-rows';
import { companyMember } from './customer-company';

/** Rates are the share of the company's list price that is paid, in basis points. */
const BREAKS = [
  { minQuantity: 1, rate: 9200 },
  { minQuantity: 5, rate: 8800 },
  { minQuantity: 20, rate: 8400 },
];
/** In cents. Agreed prices are round ones. */
const STEP = 50;

const dayIn = (days: number) =>
  later(now(), days * DAY)
    .toISOString()
    .slice(0, 10);

/** The demo company has a contract for the parts of its main pump. */
export async function seedContract(): Promise<void> {
  const { company, market } = await companyMember('manager');
  const groupRate = (await priceGroupOf(company))?.rate;
  const productIds = partsOf(product('heavyDuty', 'NH-100')).map(({ id }) => id);
  const listed = await db()
    .select({ skuId: skus.id, price: skuPrices.price })
    .from(skus)
    .innerJoin(skuPrices, and(eq(skuPrices.skuId, skus.id), eq(skuPrices.marketId, market.id)))
    .where(inArray(skus.productId, productIds));
  const shared = {
    companyId: found(company).id,
    marketId: market.id,
    validFrom: dayIn(-190),
    validUntil: dayIn(540),
  };
  await insertRows(
    contractPrices,
    listed.flatMap(({ skuId, price }) =>
      BREAKS.map(({ minQuantity, rate }) => {
        const agreed = applyRate(groupRate ? applyRate(price, groupRate) : price, rate);
        return { ...shared, skuId, minQuantity, price: agreed - (agreed % STEP) };
      }),
    ),
  );
}
