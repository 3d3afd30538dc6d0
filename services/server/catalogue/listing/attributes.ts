// An attribute is an option or a row of technical data. Products share one by giving it the same name.
import { LANGUAGES, LOCALES, translate, type Translations } from '../../../../i18n/languages';
import { FilterKey } from '../../../contract/catalogue/listing';
import type { Label } from '../../schema/catalogue/products';
import { readMeasure, type Measure } from './measures';
import { fromBaseUnit } from './units';

export interface Attribute {
  key: string;
  name: Translations;
  /** Whether it tells the variants of some product apart. */
  isOption: boolean;
  /** How often it was read, and the sum of its places among a product's options or technical data. */
  uses: number;
  placeSum: number;
  values: Map<string, AttributeValue>;
}

export interface AttributeValue {
  /** Its place in `AttributeCatalogue.values`. */
  id: number;
  key: string;
  attribute: Attribute;
  name: Translations;
  measure: Measure | undefined;
}

/** Keys come from the English text where there is one, so a link to a filter works in every language. */
const keyText = (label: Label) => translate(label, 'en');

/** Unlike in a search, punctuation counts: 1.5 is not 15. */
const keyOf = (text: string) => text.normalize('NFKC').toLowerCase().replaceAll(/\s+/g, ' ').trim();

/** The locale of the text that `translate` gives for English. */
function localeOf(label: Label): string {
  if (typeof label === 'string' || label.en) return LOCALES.en;
  return LOCALES[LANGUAGES.find((language) => label[language] === keyText(label)) ?? 'en'];
}

/** 400V, 400 V and 400 В are one value. 6 in and 152.4 mm are two, since each row shows what its product says. */
function keyOfMeasure({ qualifier, low, high, unit }: Measure): string {
  const ends = [...new Set([low, high])].map((end) => fromBaseUnit(end, unit));
  return keyOf(`${qualifier} ${ends.join('..')} ${unit.symbol}`);
}

const translationsOf = (label: Label): Translations => (typeof label === 'string' ? { en: label } : label);

/** Numbers every attribute value of the catalogue, so that a list is filtered and counted with small integers. */
export class AttributeCatalogue {
  readonly values: AttributeValue[] = [];
  private readonly attributes = new Map<string, Attribute>();
  /** A large catalogue repeats a few texts very often, and each is read only once. */
  private readonly byText = new Map<string, AttributeValue>();

  /** Being in stock and fitting a pump are filtered and counted like any other value. */
  readonly inStock = this.valueFor(FilterKey.stock, '');
  readonly fitsPump = (pumpId: number): AttributeValue => this.valueFor(FilterKey.pump, String(pumpId));

  find(key: string): Attribute | undefined {
    return this.attributes.get(key);
  }

  /** A translation that one product gives serves all that share the name or the value. */
  add(name: Label, label: Label, { isOption, place }: { isOption: boolean; place: number }): AttributeValue {
    const [nameText, text, locale] = [keyText(name), keyText(label), localeOf(label)];
    const written = `${nameText}\n${locale}\n${text}`;
    let value = this.byText.get(written);
    if (!value) {
      const measure = readMeasure(text, locale);
      value = this.valueFor(keyOf(nameText), measure ? keyOfMeasure(measure) : keyOf(text), measure);
      this.byText.set(written, value);
    }
    value.attribute.isOption ||= isOption;
    value.attribute.uses += 1;
    value.attribute.placeSum += place;
    Object.assign(value.attribute.name, translationsOf(name));
    Object.assign(value.name, translationsOf(label));
    return value;
  }

  private valueFor(attributeKey: string, key: string, measure?: Measure): AttributeValue {
    const attribute: Attribute = this.find(attributeKey) ?? {
      key: attributeKey,
      name: {},
      isOption: false,
      uses: 0,
      placeSum: 0,
      values: new Map(),
    };
    this.attributes.set(attributeKey, attribute);
    const value = attribute.values.get(key) ?? { id: this.values.length, key, attribute, name: {}, measure };
    attribute.values.set(key, value);
    this.values[value.id] = value;
    return value;
  }
}
