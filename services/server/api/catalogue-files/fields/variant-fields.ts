import type { Cell } from '../../../../contract/csv';
import { MAX_CODE_LENGTH } from '../../../../contract/staff/catalogue';
import { MAX_QUANTITY } from '../../../../contract/trade/lines';
import { findCountry } from '../../../people/addresses/country-names';
import { uniqueBy } from '../../../platform/collections';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import type { Market } from '../../../schema/people/markets';
import { toMajor, toMinor } from '../../../platform/money';
import { normaliseText } from '../../../platform/normalise-text';
import { PIECES } from '../../../platform/spreadsheets/numbers';
import { isRoundedOff } from '../../../platform/spreadsheets/table';
import type { ColumnName } from '../format/columns';
import { isDash } from '../format/dash';
import type { ProductEntry, Fit, Variant } from '../model/entries';
import {
  translatedField,
  listOf,
  numberOf,
  singleCellField,
  textOf,
  type Field,
  type ReadContext,
} from './field';
import { pictureOf } from './file-fields';
import { unitOf } from './units';
import { CODES, ITEMS, PAIRS } from '../format/list-formats';
import { chooseOptions, optionLabels } from '../model/options';

export interface VariantOf {
  entry: ProductEntry;
  variant: Variant;
}

const GRAMS = { decimals: 3 };
const STOCK = { decimals: 0, min: 0, max: 1e9, units: PIECES };
const ORDER_QUANTITY = { ...STOCK, max: MAX_QUANTITY };
const WEIGHT = { ...GRAMS, min: 0, max: 1e6, units: ['kg', 'кг', '千克', '公斤'] };
const DAYS = {
  decimals: 0,
  min: 0,
  max: 999,
  units: ['d', 'day', 'days', '天', 'jours', 'días', 'дн', 'дней'],
};
const MAX_PRICE = 1e10;
const LOCAL_UNITS: Partial<Record<string, string[]>> = {
  CNY: ['元', 'RMB'],
  RUB: ['руб', 'р'],
  USD: ['US$'],
};

function originOf(cell: Cell): string {
  if (isDash(cell)) return '';
  const code = findCountry(String(cell));
  if (!code) throw new CellFault('import.notCountry', { text: String(cell) });
  return code;
}

/** A spreadsheet takes 8413.70 for a number, and drops its zero. */
function hsCodeOf(cell: Cell): string {
  const text = textOf(cell, MAX_CODE_LENGTH).replace(
    /^(\d{4})[.,](\d\d?)$/,
    (_, heading: string, rest: string) => `${heading}.${rest.padEnd(2, '0')}`,
  );
  if (text && !/^\d{4,12}$/.test(text.replaceAll(/[.\s]/g, '')))
    throw new CellFault('import.notHsCode', { text });
  return text;
}

/** Returns minor units, and 0 for a dash. A price of 0 is refused, because it usually means a missing value. */
function amountOf(cell: Cell, market: Market, context: ReadContext): number {
  const { decimals, currency, currencySymbol } = market;
  const units = [currency, currencySymbol, currencySymbol.slice(-1), ...(LOCAL_UNITS[currency] ?? [])];
  // At least two decimals are accepted, so that a calculated price in pesos is rounded like any other.
  const rules = { decimals: Math.max(decimals, 2), min: 0, max: MAX_PRICE, units };
  const amount = toMinor(numberOf(cell, rules, context), market);
  if (amount === 0 && !isDash(cell)) throw new CellFault('import.zeroPrice');
  return amount;
}

const priceField = (set: (variant: Variant, marketId: number, amount: number) => void) =>
  singleCellField<VariantOf>(
    ({ variant }, { name, market }) => {
      const amount = market && variant.prices.get(market.id)?.[name === 'price' ? 'price' : 'originalPrice'];
      return market && amount ? toMajor(amount, market) : '';
    },
    ({ variant }, cell, context, { market }) =>
      market && set(variant, market.id, amountOf(cell, market, context)),
  );

function setPrice({ prices }: Variant, marketId: number, price: number): void {
  if (price === 0) prices.delete(marketId);
  else prices.set(marketId, { price, originalPrice: prices.get(marketId)?.originalPrice ?? null });
}

function setFormerPrice({ prices }: Variant, marketId: number, amount: number): void {
  const price = prices.get(marketId)?.price;
  if (price !== undefined) prices.set(marketId, { price, originalPrice: amount || null });
  else if (amount > 0) throw new CellFault('import.formerPriceAlone');
}

const showFit = ({ pump, position, quantity, inWearKit }: Fit) =>
  [pump, position > 0 && `#${position}`, quantity > 1 && `x${quantity}`, inWearKit && 'kit']
    .filter(Boolean)
    .join(' ');

/** `NH-100 #3 x2 kit`: the pump, the position on its drawing, how many it takes, and whether in its wear kit. */
function fitOf(text: string, { productCode }: ReadContext): Fit {
  const [, code = text, position = 0, quantity = 1, kit] = productCode(text)
    ? []
    : (/^(.+?)(?: #(\d{1,4}))?(?: [x×]([1-9]\d{0,3}))?( kit)?$/i.exec(text.replaceAll(/\s+/g, ' ')) ?? []);
  const pump = productCode(code);
  if (!pump) throw new CellFault('import.unknownPump', { text: code });
  return { pump, position: Number(position), quantity: Number(quantity), inWearKit: Boolean(kit) };
}

function readFits({ variant }: VariantOf, cell: Cell, context: ReadContext): void {
  const fits = listOf(cell, CODES).map((text) => fitOf(text, context));
  const twice = fits.find((fit, index) => fits.findIndex(({ pump }) => pump === fit.pump) < index);
  if (twice) throw new CellFault('import.listedTwice', { text: twice.pump });
  variant.fits = fits;
}

function readReplaced({ variant }: VariantOf, cell: Cell): void {
  const numbers = listOf(cell, CODES).map((text) => textOf(text, MAX_CODE_LENGTH));
  const odd = numbers.find((text) =>
    ['', normaliseText(variant.sku.partNumber)].includes(normaliseText(text)),
  );
  if (odd !== undefined) throw new CellFault('import.notOldNumber', { text: odd });
  const rounded = numbers.find(isRoundedOff);
  if (rounded) throw new CellFault('cell.roundedOff', { text: rounded });
  variant.replaces = uniqueBy(numbers, normaliseText);
}

const skuField = <Key extends keyof Variant['sku']>(
  key: Key,
  show: (value: Variant['sku'][Key]) => Cell,
  read: (cell: Cell, context: ReadContext) => Variant['sku'][Key],
) =>
  singleCellField<VariantOf>(
    ({ variant }) => show(variant.sku[key]),
    ({ variant }, cell, context) => void (variant.sku[key] = read(cell, context)),
  );

/** 1 sets no rule, so it is exported as a blank, and both 0 and a dash mean it. */
const quantityRuleField = (key: 'minQuantity' | 'packSize') =>
  skuField(
    key,
    (count) => (count > 1 ? count : ''),
    (cell, context) => numberOf(cell, ORDER_QUANTITY, context) || 1,
  );

/** Fields are read in this order, so a price is known before its former price. */
export const VARIANT_FIELDS = new Map<ColumnName, Field<VariantOf>>([
  [
    'options',
    translatedField(
      PAIRS,
      ({ entry, variant }) => optionLabels(entry, variant),
      ({ entry, variant }, labels, { names }) => chooseOptions(entry, variant, labels, names),
    ),
  ],
  ['stock', skuField('stock', Number, (cell, context) => numberOf(cell, STOCK, context))],
  [
    'leadTime',
    skuField(
      'leadTimeDays',
      (days) => days || '',
      (cell, context) => numberOf(cell, DAYS, context),
    ),
  ],
  [
    'weight',
    skuField(
      'weightGrams',
      (grams) => toMajor(grams, GRAMS) || '',
      (cell, context) => toMinor(numberOf(cell, WEIGHT, context), GRAMS),
    ),
  ],
  ['unit', skuField('unit', String, unitOf)],
  ['minQuantity', quantityRuleField('minQuantity')],
  ['packSize', quantityRuleField('packSize')],
  ['hsCode', skuField('hsCode', String, hsCodeOf)],
  ['origin', skuField('origin', String, originOf)],
  ['picture', skuField('image', (image) => ITEMS.join([image]), pictureOf)],
  ['price', priceField(setPrice)],
  ['formerPrice', priceField(setFormerPrice)],
  ['fits', singleCellField(({ variant }) => CODES.join(variant.fits.map(showFit).toSorted()), readFits)],
  ['replaces', singleCellField(({ variant }) => CODES.join(variant.replaces.toSorted()), readReplaced)],
]);
