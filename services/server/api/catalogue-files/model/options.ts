// Product options, such as material or size, which distinguish a product's variants.
import type { Translations } from '../../../../../i18n/languages';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import type { Label, ProductOption } from '../../../schema/catalogue/products';
import type { ProductEntry, Variant } from './entries';
import { inPairs } from '../format/list-formats';
import { inEnglish, type NameMatcher } from './name-matcher';

function freeCode(prefix: string, taken: { code: string }[]): string {
  const codes = new Set(taken.map(({ code }) => code));
  let number = codes.size + 1;
  while (codes.has(prefix + number)) number += 1;
  return prefix + number;
}

const valueOf = ({ values }: ProductOption, { sku }: Variant) =>
  values.find(({ code }) => sku.valueCodes.includes(code));

/** Each option's name, then the variant's value of it. */
export const optionLabels = ({ product }: ProductEntry, variant: Variant): Label[] =>
  product.options.flatMap((option) => {
    const value = valueOf(option, variant);
    return value ? [option.name, value.name] : [];
  });

export function chooseOptions(
  { product: { options } }: ProductEntry,
  { sku }: Variant,
  labels: Translations[],
  names: NameMatcher,
): void {
  const chosen = new Map<ProductOption, string>();
  for (const [name, value] of inPairs(labels)) {
    const option = names.findOrAdd(options, name, () => ({
      code: freeCode('option-', options),
      name,
      values: [],
    }));
    if (chosen.has(option)) throw new CellFault('import.listedTwice', { text: inEnglish(name) });
    const create = () => ({
      code: freeCode(
        'v',
        options.flatMap(({ values }) => values),
      ),
      name: value,
    });
    chosen.set(option, names.findOrAdd(option.values, value, create).code);
  }
  sku.valueCodes = options.flatMap((option) => chosen.get(option) ?? []);
}

export function dropUnusedOptions({ product, variants }: ProductEntry): void {
  const used = new Set(variants.flatMap(({ sku }) => sku.valueCodes));
  product.options = product.options
    .map((option) => ({ ...option, values: option.values.filter(({ code }) => used.has(code)) }))
    .filter(({ values }) => values.length > 0);
}

/** The variants that a buyer could not choose: one lacks an option, or has the same values as another. */
export function optionFaults({ product, variants }: ProductEntry): [Variant, CellFault][] {
  const seen = new Map<string, Variant>();
  return variants.flatMap((variant): [Variant, CellFault][] => {
    const { partNumber, valueCodes } = variant.sku;
    const lacking = product.options.find((option) => !valueOf(option, variant));
    if (lacking)
      return [
        [variant, new CellFault('import.optionMissing', { partNumber, option: inEnglish(lacking.name) })],
      ];
    const twin = seen.get(valueCodes.join());
    seen.set(valueCodes.join(), variant);
    return twin
      ? [[variant, new CellFault('import.sameOptions', { partNumber, other: twin.sku.partNumber })]]
      : [];
  });
}
