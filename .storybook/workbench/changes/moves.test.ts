import { compareCanvases } from './moves';

const text = (title) => ({ type: 'text', componentContent: { title } });
const gap = { type: 'assistDiv', componentContent: { height: 20 } };
const columns = (...lists) => ({
  type: 'columns',
  componentContent: { columns: lists.map((blocks, at) => ({ width: at + 1, blocks })) },
});
const [a, b, c] = ['a', 'b', 'c'].map(text);

const columnOf = (path) => `column ${path.at(-2)}`;
const outline = (changes, inside = '') =>
  changes.flatMap(({ kind, index, movedFrom, formerList, slots }) => [
    `${inside}${kind} ${index}` +
      (formerList ? ` from ${formerList.path ? columnOf(formerList.path) : formerList} ${movedFrom}` : ''),
    ...slots.flatMap((slot) => outline(slot.changes, `${columnOf(slot.path)}: `)),
  ]);

test.each([
  [
    'to the next column',
    [columns([a, b], [c])],
    [columns([a], [b, c])],
    ['changed 0', 'column 1: moved 0 from column 0 1'],
  ],
  [
    'into a column',
    [a, columns([], [b])],
    [columns([a], [b])],
    ['changed 0', 'column 0: moved 0 from page 0'],
  ],
  ['out of a column', [columns([a], [b])], [columns([a], []), b], ['moved 1 from column 1 0']],
  [
    'into new columns',
    [a],
    [columns([a], [b])],
    ['added 0', 'column 0: moved 0 from page 0', 'column 1: added 0'],
  ],
  [
    'out of columns that are then removed',
    [columns([a], [b])],
    [a],
    ['removed 0', 'column 1: removed 0', 'moved 0 from column 0 0'],
  ],
  [
    'into a column, and is copied there',
    [gap, columns([a], [b])],
    [columns([a, gap, gap], [b])],
    ['changed 0', 'column 0: moved 1 from page 0', 'column 0: added 2'],
  ],
  [
    'with the blocks inside it',
    [columns([c, gap], []), text('x'), columns([a], [b])],
    [columns([c, gap], [columns([a], [b])]), text('x')],
    ['changed 0', 'column 1: moved 0 from page 2'],
  ],
])('a block moves %s', (_case, before, after, expected) => {
  expect(outline(compareCanvases(before, after))).toEqual(expected);
});

test('a block that is edited on its move is changed and moved, unless little of it is left', () => {
  const described = (title, describe) => ({ type: 'text', componentContent: { title, describe } });
  const movedAs = (block) =>
    compareCanvases([described('Old', 'Same'), columns([], [gap])], [columns([block], [gap])]);

  const edited = movedAs(described('New', 'Same'));
  expect(outline(edited)).toEqual(['changed 0', 'column 0: changed 0 from page 0']);
  expect(edited[0].slots[0].changes[0].values).toMatchObject([{ before: 'Old', after: 'New' }]);
  expect(outline(movedAs(described('New', 'Other')))).toEqual([
    'removed 0',
    'changed 0',
    'column 0: added 0',
  ]);
});
