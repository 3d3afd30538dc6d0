// The columns of a contract's file. An export writes the first name of each, so it can be imported again.
import type { Language } from '../../../../i18n/languages';
import { normaliseText } from '../../platform/normalise-text';
import { firstPartOf, headings, namesOf, PART_NUMBER } from '../../platform/spreadsheets/headings';

const HEADINGS = {
  partNumber: PART_NUMBER,
  name: headings(
    '商品名称, 名称, 品名',
    'Product, Name, Description',
    'Produit, Désignation',
    'Producto, Descripción',
    'Товар, Наименование',
    'Produto, Descrição',
  ),
  shop: headings('店铺', 'Shop', 'Boutique', 'Tienda', 'Магазин', 'Loja'),
  minQuantity: headings(
    '起订数量, 最小数量, 起订量, 数量',
    'From quantity, From qty, Min quantity, Minimum quantity, Min qty, Minimum qty, MOQ, Break, Quantity break, Qty break, Break qty, Quantity, Qty',
    'Quantité minimale, Quantité min, Qté min, Quantité, Qté',
    'Cantidad mínima, Cant mín, Cantidad',
    'От количества, Минимальное количество, Мин количество, Мин кол-во, Количество, Кол-во',
    'Quantidade mínima, Qtd mín, Quantidade, Qtd',
  ),
  price: headings(
    '合同价, 协议价, 单价, 价格',
    'Contract price, Price, Unit price, Net price, Agreed price',
    'Prix contractuel, Prix, Prix unitaire, Prix net',
    'Precio de contrato, Precio, Precio unitario, Precio neto',
    'Цена по договору, Договорная цена, Цена, Цена за единицу',
    'Preço de contrato, Preço, Preço unitário, Preço líquido',
  ),
  currency: headings('币种, 货币', 'Currency', 'Devise', 'Moneda', 'Валюта', 'Moeda'),
  validFrom: headings(
    '生效日期, 开始日期, 起始日期',
    'Valid from, From, From date, Start, Start date, Effective from, Effective date',
    'Valable du, Début, Date de début',
    'Válido desde, Desde, Inicio, Fecha de inicio',
    'Действует с, Начало, Дата начала',
    'Válido de, Válido a partir de, Início, Data de início',
  ),
  validUntil: headings(
    '截止日期, 有效期至, 结束日期, 到期日',
    'Valid until, Valid to, Valid through, Until, To, To date, End, End date, Expires, Expiry, Expiry date',
    'Valable jusqu’au, Fin, Date de fin',
    'Válido hasta, Hasta, Fecha de fin, Vencimiento',
    'Действует по, Действует до, Окончание, Дата окончания',
    'Válido até, Até, Fim, Data de fim, Validade',
  ),
};

export type Field = keyof typeof HEADINGS;

export const FIELDS = [
  'partNumber',
  'name',
  'shop',
  'minQuantity',
  'price',
  'currency',
  'validFrom',
  'validUntil',
] satisfies Field[];

const FIELD_BY_NAME = new Map(
  FIELDS.flatMap((field) => namesOf(HEADINGS[field]).map((name) => [name, field] as const)),
);

const CURRENCIES = new Set(Intl.supportedValuesOf('currency'));

/** The currency code in a heading such as `Price (USD)`. */
export const currencyIn = (heading: string): string | undefined =>
  heading.match(/\b[A-Z]{3}\b/g)?.find((word) => CURRENCIES.has(word));

/** A heading may have a currency, a unit or a translation after it: `Price USD`, `Qty (pcs)`, `件号 / Part no`. */
export function fieldOf(heading: string): Field | undefined {
  const start = firstPartOf(heading.replace(currencyIn(heading) ?? '', ''));
  return FIELD_BY_NAME.get(normaliseText(heading)) ?? FIELD_BY_NAME.get(normaliseText(start));
}

export const headingOf = (field: Field, language: Language): string =>
  HEADINGS[field][language].split(', ')[0] ?? '';
