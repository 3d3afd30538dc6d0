import type { Language } from '../../../../i18n/languages';
import { normaliseText } from '../normalise-text';

/** What a column is called in each language, with commas between the names. */
export type Headings = Record<Language, string>;

export const headings = (
  zh: string,
  en: string,
  fr: string,
  esc: string,
  els: string,
  pt: string,
): Headings => ({ zh, en, fr, esc, els, pt });

export const namesOf = (names: Headings): string[] =>
  Object.values(names).flatMap((list) => list.split(',').filter(Boolean).map(normaliseText));

/** A heading may have a unit, a format or a translation after it: `Qty (pcs)`, `Кол-во, шт`, `件号 / Part no`. */
export const firstPartOf = (heading: string): string => heading.split(/[(（,，/\n]/)[0] ?? '';

/** Tests whether a heading, or its first part, is one of these names. */
export function headingMatcher(names: Headings): (heading: string) => boolean {
  const known = new Set(namesOf(names));
  return (heading) => known.has(normaliseText(heading)) || known.has(normaliseText(firstPartOf(heading)));
}

export const PART_NUMBER = headings(
  '零件号, 零件编号, 件号, 料号, 图号, 货号, 备件号, 配件编号, 物料编码, 物料号',
  'Part number, Part no, Part num, Part nr, P/N, SKU, Item number, Item no, Item code, Part code, Article number',
  'Référence, Réf, Référence pièce, Numéro de pièce, N° de pièce, No de pièce, Code article',
  'Número de parte, Número de pieza, N.º de parte, N.º de pieza, N° de parte, Nro de parte, Referencia',
  'Артикул, Номер детали, № детали, Каталожный номер, Номер запчасти, Код детали',
  'Número da peça, Número de peça, N.º da peça, Código da peça',
);

export const PUMP_TAG = headings(
  '位号, 泵位号, 设备位号, 设备编号, 泵编号, 设备号',
  'Pump tag, Tag, Tag no, Tag number, Tag ID, Equipment tag, Equipment, Equipment no, Equipment number, Equipment ID, Asset, Asset tag, Asset no, Asset number, Asset ID, Pump no, Pump number, Pump ID, Functional location',
  'Repère pompe, Repère de pompe, Repère de la pompe, Repère équipement, Équipement, N° équipement, N° de pompe',
  'Tag de bomba, Tag de la bomba, Tag bomba, Tag del equipo, Tag equipo, Equipo, N° de equipo, Etiqueta',
  'Позиция насоса, Технологическая позиция, Тех позиция, Тег, Тег насоса, Номер насоса, № насоса, Оборудование',
  'Tag da bomba, Tag do equipamento, Equipamento, N.º do equipamento',
);
