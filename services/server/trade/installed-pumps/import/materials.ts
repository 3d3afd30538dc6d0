// This file reads what a file says of a pump's materials: `rubber`, `Impeller: rubber` or a part number.
import { groupBy } from '../../../platform/collections';
import { normaliseText } from '../../../platform/normalise-text';
import { CellFault } from '../../../platform/spreadsheets/cell-fault';
import type { Label } from '../../../schema/catalogue/products';
import { candidatesOf, type Fitment } from '../../../catalogue/parts/fitting-parts';
import { placeOf } from '../../../catalogue/pumps/fitted-variants';
import { mayDifferInSize } from '../../quick-order/near-match';
import type { Variants } from '../variant-names';

/** A `part` of '' stands for every part that is made in the material. */
export interface MaterialItem {
  part: string;
  material: string;
}

const wordsOf = (text: string) =>
  text
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .map(normaliseText)
    .filter(Boolean);

/** In “Impeller material”, these words are not the part's name. */
const MATERIAL_WORDS = new Set(wordsOf('material materials matériau материал of de du da do del la'));

export const partNameIn = (heading: string): string =>
  wordsOf(heading.replace(/材[质料]/, ''))
    .filter((word) => !MATERIAL_WORDS.has(word))
    .join(' ');

export const materialItemsIn = (cell: string): MaterialItem[] =>
  cell.split(/[;；|,，、\n]/).flatMap((item) => {
    const [first = '', ...rest] = item.split(/[:：=]/).map((text) => text.trim());
    if (rest.length > 0) return { part: first, material: rest.join(' ') };
    return first ? { part: '', material: first } : [];
  });

/** Splits each translation of each label into its words. */
const phrasesOf = (labels: Label[]) =>
  labels.flatMap((label) => (typeof label === 'string' ? label : Object.values(label))).map(wordsOf);

/** Chinese has no spaces, so its words are looked for anywhere. */
const hasWord = (phrase: string[], word: string) =>
  phrase.some((own) => own === word || (/\p{Script=Han}/u.test(word) && own.includes(word)));

/** The items that have this very text in some language, or else those that have all its words. */
function described<Item>(items: Item[], phrasesOfItem: (item: Item) => string[][], text: string): Item[] {
  const words = wordsOf(text);
  if (words.length === 0) return [];
  const having = (test: (phrase: string[]) => boolean) =>
    items.filter((item) => phrasesOfItem(item).some(test));
  const exact = having((phrase) => phrase.join('') === words.join(''));
  return exact.length > 0 ? exact : having((phrase) => words.every((word) => hasWord(phrase, word)));
}

export type MaterialReader = ReturnType<typeof materialReader>;

export function materialReader(ofModel: Fitment[], variants: Variants) {
  const places = [...groupBy(ofModel, placeOf).values()].map((fitted) => ({
    names: phrasesOf(fitted.slice(0, 1).flatMap(({ skuId }) => variants.get(skuId)?.name ?? [])),
    choices: fitted.map((fitment) => ({
      fitment,
      values: phrasesOf(variants.get(fitment.skuId)?.values ?? []),
    })),
  }));
  const placesNamed = (part: string) => described(places, ({ names }) => names, part);

  const withNumber = (text: string) =>
    ofModel.filter((fitment) =>
      candidatesOf(fitment).some(
        ({ partNumber }) =>
          normaliseText(partNumber) === normaliseText(text) && !mayDifferInSize(text, partNumber),
      ),
    );

  function inMaterial({ part, material }: MaterialItem): Fitment[] {
    const among = part ? placesNamed(part) : places;
    if (among.length === 0) throw new CellFault('pumpFile.unknownPart', { part });
    const chosen = among.flatMap(({ choices }) => {
      const [choice, other] = described(choices, ({ values }) => values, material);
      if (other) throw new CellFault('pumpFile.ambiguousMaterial', { material });
      return choice?.fitment ?? [];
    });
    if (chosen.length > 0) return chosen;
    throw new CellFault(part ? 'pumpFile.notMadeIn' : 'pumpFile.unknownMaterial', { part, material });
  }

  return {
    hasPart: (part: string) => placesNamed(part).length > 0,

    /** Returns the fitment chosen at each place. An item that names a part wins over one for the whole pump. */
    read(items: MaterialItem[]): Map<string, Fitment> {
      const [general, specific] = [new Map<string, Fitment>(), new Map<string, Fitment>()];
      for (const item of items) {
        const [numbered] = withNumber(item.material);
        const chosen = numbered || item.part ? specific : general;
        for (const fitment of numbered ? [numbered] : inMaterial(item)) {
          const earlier = chosen.get(placeOf(fitment)) ?? fitment;
          if (earlier !== fitment) {
            throw new CellFault('pumpFile.twoMaterials', {
              one: earlier.partNumber,
              other: fitment.partNumber,
            });
          }
          chosen.set(placeOf(fitment), fitment);
        }
      }
      return new Map([...general, ...specific]);
    },
  };
}
