import { picturesIn } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import gridList from './block';

const imgTextData = Array.from({ length: 9 }, (_, index) => ({
  imgData: `/${index}.svg`,
  title: `Part ${index}`,
}));

test.each([
  [{}, '4', 9],
  [{ productNum: '3', productRowNum: '2' }, '3', 6],
  [{ productNum: 6, productRowNum: '' }, '6', 9],
  [{ productNum: 0, productRowNum: 1 }, '4', 4],
])('%o gives %s columns and %i cards', async (settings, columns, count) => {
  const { wrapper, block } = await renderBlock(gridList, { ...settings, imgTextData });
  expect(block.status).toBe('ok');
  expect(wrapper.querySelector('[style*="--columns"]').style.getPropertyValue('--columns')).toBe(columns);
  expect(picturesIn(wrapper)).toHaveLength(count);
});

test('blank cards do not use up the rows', async () => {
  const { wrapper } = await renderBlock(gridList, {
    productNum: 2,
    productRowNum: 1,
    imgTextData: [{}, ...imgTextData],
  });
  expect(picturesIn(wrapper)).toEqual(['/0.svg', '/1.svg']);
});
