import { screen } from '@testing-library/react';
import { cardNames, dataCalls, paged, parts } from '../../tests/support/offers';
import { renderBlock } from '../../tests/support/render-block';
import newProduct from './block';

const replies = { '/canvas/getProducts': paged(parts(6)) };

test('slides through every picked product, each marked as new', async () => {
  const content = { productData: { productIdList: [1, 2, 3, 4, 5, 6] }, showMore: true };
  const { wrapper } = await renderBlock(newProduct, content, { replies });
  expect(cardNames(wrapper)).toHaveLength(6);
  expect(screen.getAllByText('New')).toHaveLength(6);
  const { href } = screen.getByRole('link', { name: 'View all' });
  expect(decodeURIComponent(href)).toContain('/canvasGoods?sourceType=1&ids=1,2,3,4,5,6');
});

test('with nothing picked it asks for nothing and takes no space', async () => {
  const { wrapper, calls } = await renderBlock(newProduct, { productData: {} }, { replies });
  expect([dataCalls(calls), wrapper.innerHTML]).toEqual([[], '']);
});
