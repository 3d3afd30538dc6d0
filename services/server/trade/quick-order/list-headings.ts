// This file classifies a list's columns by their headings, in six languages.
import { normaliseText } from '../../platform/normalise-text';
import {
  firstPartOf,
  headings,
  namesOf,
  PART_NUMBER,
  type Headings,
} from '../../platform/spreadsheets/headings';
import { PIECES } from '../../platform/spreadsheets/numbers';
import { headsDetail } from './detail-headings';

export type ColumnKind =
  | 'partNumber'
  /** “Part” or “Code”, which may as well head names or the buyer's own numbers. */
  | 'maybePartNumber'
  | 'description'
  | 'quantity'
  /** “Total qty” */
  | 'totalQuantity'
  /** “Qty/pump” */
  | 'quantityPerUnit'
  /** “Total”, which may count pieces or money. */
  | 'total'
  | 'price'
  /** Figures and codes that are neither the part nor the quantity. */
  | 'other';

const QUANTITY = headings(
  '数量, 件数',
  'Quantity, Quantities, Qty',
  'Quantité, Qté',
  'Cantidad, Cant',
  'Количество, Кол-во, Кол, К-во',
  'Quantidade, Qtd, Qtde, Quant',
);

/** Each of these names must match a whole heading. */
const NAMES: [ColumnKind, Headings][] = [
  ['partNumber', PART_NUMBER],
  // Shopify, WooCommerce and Magento use these headings in their product and order exports.
  [
    'partNumber',
    headings('商品编码', 'Variant SKU, Lineitem sku, Product SKU, Item SKU', 'UGS', 'SKU', 'SKU', 'SKU'),
  ],
  [
    'maybePartNumber',
    headings(
      '零件, 编码, 编号, 代号',
      'Part, Code, Product code, Ref, Reference, MPN',
      'Pièce, Code',
      'Pieza, Parte, Código',
      'Деталь, Код, Обозначение',
      'Peça, Código',
    ),
  ],
  ['quantity', QUANTITY],
  [
    'description',
    headings(
      '名称, 品名, 描述, 零件名称, 物料名称',
      'Description, Desc, Name, Part name, Item name, Product name, Part description, Item description, Title, Lineitem name',
      'Désignation, Libellé, Nom',
      'Descripción, Nombre, Denominación',
      'Наименование, Название, Описание',
      'Descrição, Nome',
    ),
  ],
  [
    'other',
    headings('序, 项, 行', 'Item, No, Nr, S/N, Sr no, Sl no, ID', 'N°', 'Ítem, Nro', '№ п/п, п/п', 'Nº'),
  ],
];

/** These words may appear anywhere in a heading. */
const WORDS = {
  quantity: QUANTITY,
  perUnit: headings('单台, 每台, 每套, 单机, 单位用量', 'Per', 'Par', 'Por', 'На', 'Por'),
  total: headings('总, 合计', 'Total', 'Totale', 'Total', 'Всего, Итого, Общее', 'Total'),
  price: headings(
    '价, 金额',
    'Price, Cost, Subtotal, Value, USD, EUR, CNY, RUB, CLP',
    'Prix, Montant',
    'Precio, Importe',
    'Цена, Сумма, Стоимость',
    'Preço, Valor',
  ),
  /** These words mark counts of something other than what is wanted now. */
  stock: headings(
    '库存, 已发, 已收, 最小, 起订',
    'Stock, Inventory, Hand, Available, Shipped, Received, Delivered, Installed, Min, Minimum, Max, MOQ, Pack',
    'Disponible, Livrée',
    'Existencias, Entregada',
    'Остаток, Наличие, Наличии, Склад, Складе',
    'Estoque, Disponível',
  ),
  other: headings(
    '序号, 行号, 位置, 版本, 版次, 重量, 单重, 尺寸, 规格, 日期, 交期, 页, 适用, 泵型, 型号',
    'Pos, Position, Line, Row, Seq, Index, Revision, Rev, Version, Ver, Issue, Weight, Mass, kg, Size, Length, Diameter, Dia, mm, Year, Date, Days, Weeks, Lead, Page, Sheet, Drawing, Fig, Level, Priority, Discount, Pump, Pumps, Model, Fits, Parent',
    'Repère, Rep, Ligne, Indice, Poids, Taille, Diamètre, Année, Délai, Pompe',
    'Posición, Línea, Peso, Tamaño, Talla, Diámetro, Año, Fecha, Plazo, Bomba',
    'Поз, Позиция, Строка, Ревизия, Версия, Изм, Масса, Вес, Размер, Диаметр, Год, Дата, Срок, Насос',
    'Posição, Linha, Revisão, Versão, Tamanho, Ano, Data, Prazo',
  ),
};

const KINDS = new Map(
  NAMES.toReversed().flatMap(([kind, names]) => namesOf(names).map((name) => [name, kind] as const)),
);
const UNITS = new Set(PIECES.map(normaliseText));
const MAX_HEADING_LENGTH = 80;
const HAN = /\p{Script=Han}/u;

/** Chinese has no spaces, so its words are looked for anywhere in the text. */
function wordMatcher(names: Headings): (text: string) => boolean {
  const words = new Set(namesOf(names));
  const chinese = [...words].filter((word) => HAN.test(word));
  return (text) =>
    chinese.some((word) => text.includes(word)) ||
    text.split(/[^\p{L}\p{M}]+|(?<=\p{Ll})(?=\p{Lu})/u).some((word) => words.has(normaliseText(word)));
}

const mentions = {
  quantity: wordMatcher(WORDS.quantity),
  perUnit: wordMatcher(WORDS.perUnit),
  total: wordMatcher(WORDS.total),
  price: wordMatcher(WORDS.price),
  stock: wordMatcher(WORDS.stock),
  other: wordMatcher(WORDS.other),
};

/** A number after a word such as `rev`, `size` or `pump` is not a quantity. */
export const namesOtherFigure = (word: string): boolean =>
  mentions.other(word) || mentions.price(word) || mentions.stock(word);

function kindOfQuantity(text: string): ColumnKind {
  if (mentions.stock(text)) return 'other';
  if (mentions.total(text)) return 'totalQuantity';
  // After a slash comes a unit or a translation, or else what the quantity is for.
  const [, afterSlash] = text.split('/');
  const isPer = afterSlash && !UNITS.has(normaliseText(afterSlash)) && !mentions.quantity(afterSlash);
  return isPer || mentions.perUnit(text) || /\/ ?(?:unit|set|台|套)/i.test(text)
    ? 'quantityPerUnit'
    : 'quantity';
}

export function kindOfHeading(text: string): ColumnKind | undefined {
  if (text.length > MAX_HEADING_LENGTH) return undefined;
  if (text === '#' || text === '№') return 'other';
  const named = KINDS.get(normaliseText(text)) ?? KINDS.get(normaliseText(firstPartOf(text)));
  if (named && named !== 'quantity') return named;
  // A text with a digit, such as `qty 2`, is a line of the list and not a heading.
  if (named || (mentions.quantity(text) && !/\d/.test(text))) return kindOfQuantity(text);
  if (headsDetail(text)) return 'other';
  if (mentions.price(text)) return 'price';
  if (mentions.other(text) || mentions.stock(text)) return 'other';
  return mentions.total(text) ? 'total' : undefined;
}

const HEADER_KINDS = new Set<ColumnKind | undefined>([
  'partNumber',
  'maybePartNumber',
  'quantity',
  'totalQuantity',
  'quantityPerUnit',
]);
/** “Please confirm the quantity” is a line of an email. */
const isSentence = (text: string) => firstPartOf(text).trim().split(' ').length > 2;

/** Only part and quantity headings mark the header row, because words such as “Total” also appear in other rows. */
export function isHeaderCell(text: string): boolean {
  const kind = kindOfHeading(text);
  return HEADER_KINDS.has(kind) && !(kind === 'quantity' && isSentence(text));
}
