// A file knows shops, categories and options only by their names, in as many languages as it has columns.
import { LANGUAGES, translate, type Translations } from '../../../../../i18n/languages';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import type { Label } from '../../../schema/catalogue/products';

interface Named {
  name: Label;
}

/** “Quarry Works Ltd.” is “quarry works ltd”. Other punctuation counts: 1/2" is not 12". */
export const foldName = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/\s+/g, ' ')
    .trim()
    .replace(/[.。]$/, '');

export const inEnglish = (label: Label): string => translate(label, 'en');

/** The names that one file has used so far. */
export class NameMatcher {
  private readonly used = new WeakMap<Named, Translations>();
  private readonly spellings = new WeakMap<Translations, Set<string>>();

  /**
   * Returns the label's spellings in all languages, since a column's texts need not be in the language of its
   * heading.
   */
  private spellingsOf(label: Label): Set<string> {
    if (typeof label === 'string') return new Set([foldName(label)]);
    const spellings = this.spellings.get(label) ?? new Set(Object.values(label).map(foldName));
    this.spellings.set(label, spellings);
    return spellings;
  }

  private find<Item extends Named>(siblings: Item[], given: Translations) {
    const languages = LANGUAGES.filter((language) => given[language]);
    const exact = siblings.find(({ name }) =>
      languages.every((each) => translate(name, each) === given[each]),
    );
    if (exact) return { item: exact, isKnown: true };

    const texts = Object.values(given).map(foldName);
    const partly = siblings.filter(({ name }) => texts.some((text) => this.spellingsOf(name).has(text)));
    const wholly = partly.filter(({ name }) => texts.every((text) => this.spellingsOf(name).has(text)));
    const [item, rival] = wholly.length > 0 ? wholly : partly;
    if (item && rival) {
      throw new CellFault('import.namesDisagree', {
        one: inEnglish(item.name),
        other: inEnglish(rival.name),
      });
    }
    return { item, isKnown: wholly.length > 0 };
  }

  /** A name that is new in one language and known in another translates or renames the item. */
  findOrAdd<Item extends Named>(siblings: Item[], given: Translations, create: () => Item): Item {
    const { item: found, isKnown } = this.find(siblings, given);
    const item = found ?? create();
    if (!found) siblings.push(item);

    const earlier = this.used.get(item) ?? {};
    for (const language of LANGUAGES) {
      const [one, other] = [given[language], earlier[language]];
      if (one && other && one !== other && foldName(one) !== foldName(other)) {
        throw new CellFault('import.twoNames', { one, other });
      }
    }
    this.used.set(item, { ...earlier, ...given });
    if (found && !isKnown)
      item.name = { ...(typeof item.name === 'string' ? { en: item.name } : item.name), ...given };
    return item;
  }
}
