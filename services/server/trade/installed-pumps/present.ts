import { db } from '../../platform/context';
import { found } from '../../platform/errors/refusal';
import { inIds } from '../../platform/queries/conditions';
import { products } from '../../schema/catalogue/products';
import type { InstalledPump } from '../../schema/trade/installed-pumps';
import type { Viewer } from '../../people/accounts/viewer';
import { loadVariantNames } from './variant-names';

/** Loads the models and fitted parts of these pumps, and returns a function that presents one of them. */
export async function pumpPresenter(pumps: InstalledPump[], { translate }: Viewer) {
  const variants = await loadVariantNames(pumps.flatMap((pump) => pump.fittedSkuIds));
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
