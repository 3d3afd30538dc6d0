// A product from the desk's form. It is built and saved as an import would, so the same rules hold.
import type { Language } from '../../../../../../i18n/languages';
import type { ParamsOf } from '../../../../../contract/endpoint';
import { createProduct } from '../../../../../contract/staff/catalogue';
import { found, invalid } from '../../../../platform/errors/refusal';
import { normaliseText } from '../../../../platform/normalise-text';
import { CatalogueWriter, lockCatalogue } from '../../../catalogue-files/import/catalogue-writer';
import { similarityKey } from '../../../catalogue-files/format/similar-numbers';
import { newEntry, newVariant, type ProductEntry } from '../../../catalogue-files/model/entries';
import { NameMatcher } from '../../../catalogue-files/model/name-matcher';
import { chooseOptions, optionFaults } from '../../../catalogue-files/model/options';
import { loadStructure } from '../../../catalogue-files/model/shops-and-categories';
import { loadStoredParts } from '../../../catalogue-files/model/stored-parts';
import { assertPermission } from '../../../routing/access';
import { staffAction } from '../../../routing/staff-action';
import { GRAMS_PER_KILOGRAM, hasAmount, loadAmountConverters } from './conversions';

type NewProduct = ParamsOf<typeof createProduct>;
type NewVariant = NewProduct['variants'][number];
type SalesUnitField = 'unit' | 'minQuantity' | 'packSize';

const MAX_BODY_BYTES = 2 * 1024 * 1024;

const tidy = (code: string) => code.normalize().replaceAll(/\s+/g, ' ');

const salesUnitOf = ({ unit = '', minQuantity = 1, packSize = 1 }: Pick<NewVariant, SalesUnitField>) => ({
  unit,
  minQuantity,
  packSize,
});

function setsTermsOfSale(variant: NewVariant): boolean {
  const { unit, minQuantity, packSize } = salesUnitOf(variant);
  return hasAmount(variant.prices) || unit !== '' || minQuantity > 1 || packSize > 1;
}

async function assertNew(code: string, shopId: number, partNumbers: string[]): Promise<void> {
  const stored = await loadStoredParts();
  const keys = partNumbers.map(similarityKey);
  for (const [index, partNumber] of partNumbers.entries()) {
    if (!normaliseText(partNumber)) throw invalid('desk.notPartNumber', { partNumber });
    if (keys.indexOf(similarityKey(partNumber)) < index)
      throw invalid('import.listedTwice', { text: partNumber });
    const twin = [...stored.numbered(partNumber), ...stored.similarTo(partNumber)].find(
      (part) => part.shopId === shopId,
    );
    if (twin) throw invalid('desk.numberTaken', { partNumber: twin.partNumber, product: twin.code });
  }
  const [holder] = stored.productsCoded(code);
  if (holder) throw invalid('desk.codeTaken', { code: holder.code });
}

async function addVariants(entry: ProductEntry, { optionName, variants }: NewProduct, language: Language) {
  const { markets, minor } = await loadAmountConverters();
  const names = new NameMatcher();
  for (const { partNumber, optionValue, stock, leadTimeDays, weight, prices, ...sold } of variants) {
    const variant = newVariant(tidy(partNumber), entry);
    variant.sku = {
      ...variant.sku,
      stock,
      leadTimeDays,
      ...salesUnitOf(sold),
      weightGrams: Math.round(weight * GRAMS_PER_KILOGRAM),
    };
    const amounts = minor(prices);
    for (const { id, code } of markets) {
      const price = amounts[code];
      if (price) variant.prices.set(id, { price, originalPrice: null });
    }
    if (variants.length > 1) {
      if (!optionName || !optionValue) throw invalid('desk.needsOption');
      chooseOptions(entry, variant, [{ [language]: optionName }, { [language]: optionValue }], names);
    }
    variant.changed = new Set(['partNumber', 'price']);
    entry.variants.push(variant);
  }
  const [[, fault] = []] = optionFaults(entry);
  if (fault) throw invalid(fault.messageKey, fault.values);
}

export const newProductRoute = staffAction(
  createProduct,
  async ({ params, viewer }) => {
    const { shopId, categoryId, name, brief, description, images, onSale, variants } = params;
    if (variants.some(setsTermsOfSale)) assertPermission(viewer, 'prices:write');
    if (variants.some(({ stock, leadTimeDays }) => stock + leadTimeDays > 0))
      assertPermission(viewer, 'stock:write');

    await lockCatalogue();
    const partNumbers = variants.map(({ partNumber }) => tidy(partNumber));
    const code = tidy(params.code) || found(partNumbers[0]);
    await assertNew(code, shopId, partNumbers);
    const structure = await loadStructure();
    const entry = newEntry(code);
    entry.product = { ...entry.product, name, brief, description, images, onSale };
    entry.shop = found(structure.shops.byId.get(shopId), 'desk.choiceGone');
    entry.category = found(structure.categories.byId.get(categoryId), 'category.gone');
    entry.changed.add('name');
    await addVariants(entry, params, viewer.language);
    await new CatalogueWriter(structure).save([entry], variants.length);
    return { id: entry.product.id };
  },
  { maxBodyBytes: MAX_BODY_BYTES },
);
