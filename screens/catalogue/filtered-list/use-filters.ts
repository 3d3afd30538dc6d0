// Filters live in the URL, under keys that are the same in every language.
import { useQuery } from '../../../services/client';
import {
  FilterKey,
  readChoices,
  type Choice,
  type Choices,
} from '../../../services/contract/catalogue/listing';
import { usePriceRange } from '../listing/use-listing';

const NO_CHOICES: Choices = new Map();

/** The query values that each filter has, apart from the attributes, which share `filter`. */
const QUERY_NAMES = new Map<string, string[]>([
  [FilterKey.pump, ['pumpId']],
  [FilterKey.stock, ['inStock']],
  [FilterKey.price, ['minMoney', 'maxMoney']],
]);

const jsonOf = (choices: [string, Choice][]) =>
  choices.length > 0 ? Object.fromEntries(choices) : undefined;

export function useFilters() {
  const query = useQuery();
  const [priceRange] = usePriceRange();
  const read = readChoices(query.text('filter'));
  const choices = read ?? NO_CHOICES;
  const pumpId = query.id('pumpId');
  const inStock = query.text('inStock') === '1';
  const change: typeof query.set = (changes) => query.set({ ...changes, page: undefined });

  function remove(keys: readonly string[]) {
    const names = keys.flatMap((key) => QUERY_NAMES.get(key) ?? []);
    change({
      ...Object.fromEntries(names.map((name) => [name, undefined])),
      filter: jsonOf([...choices].filter(([key]) => !keys.includes(key))),
    });
  }

  const choose = (key: string, choice: Choice) =>
    change({ filter: jsonOf([...new Map(choices).set(key, choice)]) });

  function valuesOf(key: string): string[] {
    const choice = choices.get(key);
    return Array.isArray(choice) ? choice : [];
  }

  function toggle(key: string, value: string) {
    const chosen = valuesOf(key);
    const next = chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
    if (next.length > 0) choose(key, next);
    else remove([key]);
  }

  return {
    choices,
    isMalformed: !read,
    pumpId,
    inStock,
    priceRange,
    valuesOf,
    toggle,
    choose,
    choosePump: (id: string) => change({ pumpId: id }),
    chooseInStock: (isChosen: boolean) => change({ inStock: isChosen ? 1 : undefined }),
    remove,
    removeAll: () => remove([...QUERY_NAMES.keys(), ...choices.keys()]),
  };
}
