import { LANGUAGES, translate, type Translations } from '../../../../../i18n/languages';
import type { Cell } from '../../../../contract/csv';
import type { CurvePoint } from '../../../../contract/catalogue/pump-curve';
import { CATEGORY_LEVELS } from '../../../../contract/staff/categories';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import type { Label } from '../../../schema/catalogue/products';
import { readNumber } from '../../../platform/spreadsheets/numbers';
import type { ColumnName } from '../format/columns';
import type { ProductEntry } from '../model/entries';
import { translatedField, listOf, singleCellField, textOf, type Field, type ReadContext } from './field';
import { FILE_FIELDS } from './file-fields';
import { inPairs, ITEMS, PAIRS, PATH, SINGLE } from '../format/list-formats';
import { inEnglish } from '../model/name-matcher';
import { pathOf, type Branch } from '../model/shops-and-categories';
import { readYesOrNo } from '../format/yes-or-no';

const text = (key: 'name' | 'brief' | 'description', maxLength: number) =>
  singleCellField<ProductEntry>(
    ({ product }, { language = 'en' }) => product[key][language] ?? '',
    ({ product }, cell, _, { language = 'en' }) => {
      const texts = { ...product[key], [language]: textOf(cell, maxLength) };
      product[key] = Object.fromEntries(Object.entries(texts).filter(([, written]) => written));
    },
  );

function curveOf(cell: Cell, { decimalMark }: ReadContext): CurvePoint[] {
  const points = listOf(cell, ITEMS).map((point) => {
    const [flow, head, efficiency, power, npsh, ...extra] = point.split('/').map((part) => part.trim());
    if (!flow || !head || !efficiency || extra.some(Boolean)) throw new CellFault('import.notCurve');
    const figure = (part: string, max: number) =>
      readNumber(part, { decimals: 3, min: 0, max, units: ['%'] }, decimalMark);
    return {
      flow: figure(flow, 1e6),
      head: figure(head, 1e4),
      efficiency: figure(efficiency, 100),
      ...(power && { power: figure(power, 1e5) }),
      ...(npsh && { npsh: figure(npsh, 1e3) }),
    };
  });
  if (points.length === 1 || new Set(points.map(({ flow }) => flow)).size < points.length) {
    throw new CellFault('import.notCurve');
  }
  return points.toSorted((a, b) => a.flow - b.flow);
}

/** A figure that is missing leaves its place empty: `100/42/55//3.1` has an NPSH and no power. */
const pointText = ({ flow, head, efficiency, power, npsh }: CurvePoint): string =>
  [flow, head, efficiency, power, npsh].join('/').replace(/\/+$/, '');

const nameOf = (branch: Branch | undefined) => (branch ? [branch.name] : []);

const technicalLabels = ({ product }: ProductEntry) =>
  product.technicalData.flatMap(({ name, value }) => [name, value]);

/** A label keeps the languages that the file leaves out, while it still says the same in one that the file has. */
function withOtherLanguages(given: Translations, stored: Label[]): Label {
  const languages = LANGUAGES.filter((language) => given[language]);
  const agrees = (label: Label) =>
    languages.map((language) => translate(label, language) === given[language]);
  const partly = stored.find((label) => agrees(label).includes(true));
  return (
    stored.find((label) => !agrees(label).includes(false)) ?? {
      ...(typeof partly === 'object' && partly),
      ...given,
    }
  );
}

/** Fields are read in this order, so a shop is known before its group. */
export const PRODUCT_FIELDS = new Map<ColumnName, Field<ProductEntry>>([
  ['name', text('name', 200)],
  ['brief', text('brief', 1000)],
  ['description', text('description', 100_000)],
  [
    'shop',
    translatedField(
      SINGLE,
      ({ shop }) => nameOf(shop),
      (entry, [name], { structure, names }) => {
        const shop = name && structure.shops.findOrAdd(names, name);
        // A product cannot move to another shop, because its shop's campaigns, coupons and orders refer to it.
        if (entry.shop && shop !== entry.shop)
          throw new CellFault('import.otherShop', { shop: inEnglish(entry.shop.name) });
        entry.shop = shop;
      },
    ),
  ],
  [
    'group',
    translatedField(
      SINGLE,
      ({ group }) => nameOf(group),
      (entry, [name], { structure, names }) => {
        entry.group = name && entry.shop && structure.groups.findOrAdd(names, name, entry.shop);
      },
    ),
  ],
  [
    'category',
    translatedField(
      PATH,
      ({ category }) => pathOf(category).map(({ name }) => name),
      (entry, path, { structure, names }) => {
        if (path.length > CATEGORY_LEVELS) throw new CellFault('import.tooDeep', { limit: CATEGORY_LEVELS });
        entry.category = undefined;
        for (const name of path) entry.category = structure.categories.findOrAdd(names, name, entry.category);
      },
    ),
  ],
  [
    'technicalData',
    translatedField(PAIRS, technicalLabels, (entry, labels) => {
      const stored = technicalLabels(entry);
      const merged = labels.map((label, index) =>
        withOtherLanguages(label, [...stored.slice(index, index + 1), ...stored]),
      );
      entry.product.technicalData = inPairs(merged).map(([name, value]) => ({ name, value }));
    }),
  ],
  [
    'onSale',
    singleCellField(
      ({ product }) => (product.onSale ? 'yes' : 'no'),
      ({ product }, cell) => void (product.onSale = readYesOrNo(cell)),
    ),
  ],
  [
    'curve',
    singleCellField(
      ({ curve }) => ITEMS.join(curve.map(pointText)),
      (entry, cell, context) => void (entry.curve = curveOf(cell, context)),
    ),
  ],
  ...FILE_FIELDS,
]);
