import { threeWayMerge } from './three-way-merge';

const base = {
  name: { en: 'Liner' },
  images: ['a', 'b'],
  variants: [{ id: 1, stock: 100, prices: { en: 10 } }],
};
const withVariant = (change) => ({ ...base, variants: [{ ...base.variants[0], ...change }] });

test('keeps both sides’ changes to different fields, however deep', () => {
  const mine = { ...withVariant({ prices: { en: 10, fr: 9 } }), name: { en: 'Liner', fr: 'Blindage' } };
  const theirs = { ...withVariant({ stock: 97, prices: {} }), name: { en: 'Throat liner' } };
  expect(threeWayMerge(base, mine, theirs)).toEqual({
    values: {
      ...withVariant({ stock: 97, prices: { fr: 9 } }),
      name: { en: 'Throat liner', fr: 'Blindage' },
    },
    conflicts: new Map(),
  });
});

test('reports a field that both changed, unless they agree', () => {
  const mine = withVariant({ stock: 120, prices: { en: 12 } });
  expect(threeWayMerge(base, mine, withVariant({ stock: 97, prices: { en: 12 } }))).toEqual({
    values: mine,
    conflicts: new Map([['variants.0.stock', 97]]),
  });
});

test('never merges one item of a list into another', () => {
  const theirs = { ...withVariant({ id: 2 }), images: ['a', 'y'] };
  const mine = { ...withVariant({ stock: 1 }), images: ['x', 'b'] };
  const { values, conflicts } = threeWayMerge(base, mine, theirs);
  expect([values, [...conflicts.keys()]]).toEqual([mine, ['images', 'variants']]);
});
