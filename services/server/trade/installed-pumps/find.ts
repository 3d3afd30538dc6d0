import { and, eq, type SQL } from 'drizzle-orm';
import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import { inIds } from '../../platform/queries/conditions';
import { products, skus } from '../../schema/catalogue/products';
import type { Account } from '../../schema/people/accounts';
import { installedPumps, type InstalledPump } from '../../schema/trade/installed-pumps';
import type { Viewer } from '../../people/accounts/viewer';
import { ownedBy } from '../../people/companies/ownership';
import { optionValuesOf } from '../../catalogue/products/option-values';

/** Tags that differ only in case are the same. Punctuation counts: P-1.10 is not P-11.0. */
export const tagKey = (tag: string): string => tag.toLowerCase();

const { compare } = new Intl.Collator('en', { numeric: true });

/** By site and tag, with P-9 before P-10. */
export async function pumpsOf(account: Account, where?: SQL): Promise<InstalledPump[]> {
  const pumps = await db()
    .select()
    .from(installedPumps)
    .where(and(ownedBy(installedPumps, account), where));
  return pumps.toSorted((a, b) => compare(a.site, b.site) || compare(a.tag, b.tag));
}

export const findOwnPump = async (account: Account, pumpId: number): Promise<InstalledPump> =>
  found((await pumpsOf(account, eq(installedPumps.id, pumpId)))[0], 'pump.notFound');

/** Loads the numbers, names and option values of these skus in every language, by sku id. */
export async function loadVariants(skuIds: number[]) {
  const rows = await db()
    .select({
      sku: { id: skus.id, partNumber: skus.partNumber, valueCodes: skus.valueCodes },
      product: { id: products.id, name: products.name, options: products.options },
    })
    .from(skus)
    .innerJoin(products, eq(products.id, skus.productId))
    .where(inIds(skus.id, [...new Set(skuIds)]));
  return new Map(
    rows.map(({ sku, product }) => [
      sku.id,
      {
        skuId: sku.id,
        productId: product.id,
        partNumber: sku.partNumber,
        name: product.name,
        values: optionValuesOf(product, sku),
      },
    ]),
  );
}

export type Variants = Awaited<ReturnType<typeof loadVariants>>;

/** Loads the models and fitted parts of these pumps, and returns a function that presents one of them. */
export async function pumpPresenter(pumps: InstalledPump[], { translate }: Viewer) {
  const variants = await loadVariants(pumps.flatMap((pump) => pump.fittedSkuIds));
  const models = await db()
    .select({ id: products.id, shopId: products.shopId, name: products.name })
    .from(products)
    .where(inIds(products.id, [...new Set(pumps.map((pump) => pump.productId))]));
  const modelsById = new Map(models.map((model) => [model.id, model]));

  return ({ id, tag, site, serialNumber, productId, fittedSkuIds }: InstalledPump) => {
    const { shopId, name } = found(modelsById.get(productId));
    const fitted = fittedSkuIds
      .flatMap((skuId) => variants.get(skuId) ?? [])
      .map((part) => ({
        skuId: part.skuId,
        productId: part.productId,
        SKU: part.partNumber,
        productName: translate(part.name),
        values: part.values.map(translate),
      }));
    return { pumpId: id, tag, site, serialNumber, productId, shopId, productName: translate(name), fitted };
  };
}
