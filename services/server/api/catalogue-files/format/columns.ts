// The columns of a catalogue file, and the headings by which they are known.
import { LANGUAGES, LOCALES, type Language } from '../../../../../i18n/languages';
import type { Market } from '../../../schema/people/markets';
import { normaliseText } from '../../../platform/normalise-text';
import { headings as h, PART_NUMBER } from '../../../platform/spreadsheets/headings';

/** The columns in export order. An export uses the first English name as the heading. */
const HEADINGS = {
  partNumber: PART_NUMBER,
  code: h(
    '商品编码, 产品编码',
    'Product code',
    'Code produit',
    'Código de producto',
    'Код товара',
    'Código do produto',
  ),
  name: h(
    '名称, 商品名称, 品名',
    'Name, Product name',
    'Nom, Désignation',
    'Nombre',
    'Наименование, Название',
    'Nome',
  ),
  options: h('规格', 'Options, Variant', 'Variante', 'Opciones', 'Исполнение', 'Opções'),
  stock: h('库存', 'Stock, In stock', 'En stock', 'Existencias', 'Остаток', 'Estoque'),
  price: h('价格, 单价', 'Price, Unit price', 'Prix', 'Precio', 'Цена', 'Preço'),
  formerPrice: h('原价', 'Former price', 'Ancien prix', 'Precio anterior', 'Старая цена', 'Preço anterior'),
  onSale: h('上架', 'On sale', 'En vente', 'En venta', 'В продаже', 'À venda'),
  shop: h('店铺', 'Shop, Store', 'Boutique', 'Tienda', 'Магазин', 'Loja'),
  category: h('分类, 类目', 'Category', 'Catégorie', 'Categoría', 'Категория', 'Categoria'),
  group: h('店铺分组', 'Shop group', 'Rayon', 'Grupo de tienda', 'Группа магазина', 'Grupo da loja'),
  weight: h(
    '重量, 重量 千克',
    'Weight (kg), Weight',
    'Poids',
    'Peso',
    'Масса, Вес, Масса кг, Вес кг',
    'Peso',
  ),
  leadTime: h(
    '交期, 交期 天',
    'Lead time (days), Lead time',
    'Délai, Délai jours',
    'Plazo, Plazo días',
    'Срок изготовления, Срок изготовления дней',
    'Prazo, Prazo dias',
  ),
  unit: h(
    '单位, 计量单位',
    'Unit, Unit of measure, UOM',
    'Unité',
    'Unidad, Unidad de medida',
    'Единица, Ед изм, Единица измерения',
    'Unidade, Unidade de medida',
  ),
  minQuantity: h(
    '起订量, 最小起订量',
    'Minimum quantity, Minimum order, Minimum order quantity, Min qty, MOQ',
    'Quantité minimale',
    'Cantidad mínima',
    'Минимальный заказ, Минимальная партия',
    'Quantidade mínima',
  ),
  packSize: h(
    '包装数量, 每包数量',
    'Pack size, Pack quantity, Pack qty, Order multiple',
    'Conditionnement, Vendu par',
    'Unidades por paquete, Múltiplo de venta',
    'Кратность, В упаковке',
    'Unidades por embalagem, Múltiplo de venda',
  ),
  hsCode: h('海关编码, HS编码', 'HS code', 'Code SH', 'Código SA', 'Код ТН ВЭД', 'Código SH'),
  origin: h('原产地', 'Origin, Country of origin', 'Origine', 'Origen', 'Страна происхождения', 'Origem'),
  fits: h('适用泵', 'Fits', 'Compatible avec', 'Compatible con', 'Применяемость', 'Compatível com'),
  replaces: h('旧件号', 'Replaces, Supersedes', 'Remplace', 'Reemplaza', 'Заменяет', 'Substitui'),
  pictures: h('图片', 'Pictures, Picture, Images, Image', 'Photos', 'Imágenes', 'Изображения', 'Imagens'),
  picture: h(
    '规格图片',
    'Variant picture',
    'Photo de variante',
    'Imagen de variante',
    'Фото исполнения',
    'Imagem da variante',
  ),
  curve: h('性能曲线', 'Curve', 'Courbe', 'Curva', 'Кривая', 'Curva'),
  datasheets: h(
    '数据表',
    'Datasheets, Datasheet',
    'Fiches techniques',
    'Fichas técnicas',
    'Паспорта',
    'Fichas técnicas',
  ),
  manuals: h('手册', 'Manuals, Manual', 'Manuels', 'Manuales', 'Руководства', 'Manuais'),
  cadFiles: h(
    'CAD文件, CAD图纸',
    'CAD files, CAD file, CAD',
    'Fichiers CAO',
    'Archivos CAD',
    'Файлы САПР',
    'Arquivos CAD',
  ),
  drawing: h('爆炸图, 分解图', 'Exploded view', 'Vue éclatée', 'Despiece', 'Взрыв-схема', 'Vista explodida'),
  hotspots: h(
    '热点',
    'Hotspots',
    'Repères du dessin',
    'Puntos del despiece',
    'Точки на схеме',
    'Pontos da vista',
  ),
  brief: h('简介', 'Brief', 'Résumé', 'Resumen', 'Краткое описание', 'Resumo'),
  technicalData: h(
    '技术参数',
    'Technical data',
    'Caractéristiques',
    'Datos técnicos',
    'Характеристики',
    'Dados técnicos',
  ),
  description: h('描述, 详情', 'Description', 'Description', 'Descripción', 'Описание', 'Descrição'),
  mark: h(
    '导出标记',
    'Export mark',
    'Marque d’export',
    'Marca de exportación',
    'Метка экспорта',
    'Marca de exportação',
  ),
};

export type ColumnName = keyof typeof HEADINGS;

/**
 * Headings that other programs use. Such a column is ignored when the file also has one with Volute's own
 * heading.
 */
const LOOSE_HEADINGS: Partial<Record<ColumnName, string>> = {
  partNumber: 'Variant SKU',
  name: 'Title',
  stock: 'Qty, Quantity, Stock quantity, Inventory quantity, Variant Inventory Qty',
  price: 'Regular price, Variant Price',
  formerPrice: 'Compare-at price, Variant Compare At Price',
  category: 'Categories',
  brief: 'Short description',
  origin: 'Country of manufacture',
};

const isColumnName = (name: string): name is ColumnName => name in HEADINGS;
const NAMES = Object.keys(HEADINGS).filter(isColumnName);
const BY_MARKET: ColumnName[] = ['price', 'formerPrice'];
const BY_LANGUAGE: ColumnName[] = [
  'name',
  'options',
  'shop',
  'category',
  'group',
  'brief',
  'technicalData',
  'description',
];

export interface Column {
  name: ColumnName;
  /** The heading that an export writes. */
  heading: string;
  language?: Language;
  market?: Market;
  /** A price's former price, which is removed with it. */
  dependent?: Column;
}

/** These columns read a cell's value. The others read the text that the sheet displays. */
const NUMERIC: ColumnName[] = [
  ...BY_MARKET,
  'stock',
  'weight',
  'leadTime',
  'minQuantity',
  'packSize',
  'onSale',
];
const CODES: ColumnName[] = ['hsCode', 'fits', 'replaces'];

export const isNumeric = (name: ColumnName): boolean => NUMERIC.includes(name);

export const holdsCodes = (name: ColumnName): boolean => CODES.includes(name);

export const isTranslated = (name: ColumnName): boolean => BY_LANGUAGE.includes(name);

const sharesCurrency = (market: Market, markets: Market[]) =>
  markets.some(({ id, currency }) => id !== market.id && currency === market.currency);

const englishHeading = (name: ColumnName) => HEADINGS[name].en.split(',')[0] ?? name;

export const allColumns = (markets: Market[]): Column[] =>
  NAMES.flatMap((name): Column[] => {
    const heading = englishHeading(name);
    if (isTranslated(name)) {
      return LANGUAGES.map((language) => ({ name, language, heading: `${heading} (${LOCALES[language]})` }));
    }
    if (!BY_MARKET.includes(name)) return [{ name, heading }];
    return markets.map((market) => {
      const label = sharesCurrency(market, markets) ? market.code : market.currency;
      const dependent: Column = {
        name: 'formerPrice',
        market,
        heading: `${englishHeading('formerPrice')} (${label})`,
      };
      return { name, market, heading: `${heading} (${label})`, ...(name === 'price' && { dependent }) };
    });
  });

/** Returns the heading suffixes that name a column's language or market. */
function suffixesOf({ name, language, market }: Column, markets: Market[]): string[] {
  if (language) return [language, LOCALES[language]];
  if (!market) return name === 'weight' ? ['kg'] : [];
  const codes = [market.code, LOCALES[market.code], market.code + market.currency];
  return sharesCurrency(market, markets) ? codes : [...codes, market.currency];
}

export interface KnownHeading {
  name: ColumnName;
  /** The language that the heading itself is in. */
  headingLanguage: Language;
  /** The column is undefined when the heading does not name its language or market. */
  column: Column | undefined;
  isLoose: boolean;
}

/**
 * Maps each heading, in its `normaliseText` form, to its column. Case, spacing and punctuation therefore do not
 * matter.
 */
export function knownHeadings(columns: Column[], markets: Market[]): Map<string, KnownHeading> {
  const known = new Map<string, KnownHeading>();
  const add = (text: string, heading: KnownHeading) =>
    known.has(normaliseText(text)) || known.set(normaliseText(text), heading);
  for (const column of columns) {
    const { name } = column;
    const needsNoSuffix = !column.language && !column.market;
    const addWords = (words: string, headingLanguage: Language, isLoose: boolean) => {
      for (const word of words.split(',').filter(Boolean)) {
        add(word, { name, headingLanguage, isLoose, column: needsNoSuffix ? column : undefined });
        for (const suffix of suffixesOf(column, markets))
          add(word + suffix, { name, headingLanguage, isLoose, column });
      }
    };
    for (const headingLanguage of new Set(['en' as const, ...LANGUAGES]))
      addWords(HEADINGS[name][headingLanguage], headingLanguage, false);
    addWords(LOOSE_HEADINGS[name] ?? '', 'en', true);
  }
  return known;
}
