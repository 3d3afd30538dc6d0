import { screen } from '@testing-library/react';
import { createRegistry, editBlock, parseBlock } from '../../engine';
import { categoryTree, hrefsIn, obstaclesTo, picturesIn } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import categoryList from './block';

const draw = (categoryData) =>
  renderBlock(
    categoryList,
    { title: 'Categories', categoryData },
    { replies: { '/canvas/getClassify': categoryTree } },
  );

const UNFILLED = [
  { id: '1', selClassData: [] },
  { id: 2, selClassData: '' },
  { id: '2', name: '', value: '' },
  { id: 1, name: '', value: '' },
  { id: '1' },
];

test.each(UNFILLED)('the placeholder id of %o links nowhere, though a category has that id', async (tile) => {
  const { wrapper, block } = await draw([{ ...tile, img: '/tile.svg' }]);
  expect(block.status).toBe('ok');
  expect([picturesIn(wrapper), hrefsIn(wrapper)]).toEqual([['/tile.svg'], []]);
});

test('unfilled tiles draw nothing, ask for nothing and cannot be published', async () => {
  const { wrapper, calls } = await draw(UNFILLED);
  expect(wrapper.innerHTML).toBe('');
  expect(calls.map(({ path }) => path)).not.toContain('/canvas/getClassify');
  expect(obstaclesTo(categoryList, { categoryData: UNFILLED })).toEqual(['categoryData']);
});

test.each([
  { id: 21, selClassData: { id: 21, categoryName: 'Impellers', childs: '' } },
  { id: '3', selClassData: { id: 21, categoryName: 'Impellers' } },
  { id: '3', name: 'Impellers', value: [2, 21] },
  { id: '21', name: 'Impellers', value: '' },
  { id: 21 },
])('a picked tile opens its category: %o', async (tile) => {
  const { wrapper } = await draw([{ ...tile, img: '/tile.svg' }]);
  await screen.findByRole('link', { name: 'Impellers' });
  expect(hrefsIn(wrapper)).toEqual([
    '#/activity/category?classifyData=[{"classifyId":21,"classifyName":"Impellers"}]',
  ]);
});

test('a bare id takes its name and picture from the tree, and one that is gone is left out', async () => {
  const { wrapper } = await draw([{ id: 1 }, { id: 404 }]);
  expect((await screen.findByRole('link')).textContent).toBe('Pumps');
  expect(picturesIn(wrapper)).toEqual(['/category-1.svg']);
});

test('picking a category for an old unfilled tile makes it count', () => {
  const registry = createRegistry([categoryList]);
  const old = { type: 'categoryList', componentContent: { categoryData: UNFILLED } };
  const edited = editBlock(old, ['componentContent', 'categoryData', 0, 'id'], 2, registry);
  expect(parseBlock(edited, 0, { registry }).content.categoryData.map(({ id }) => id)).toEqual([
    2, 0, 0, 0, 0,
  ]);
});
