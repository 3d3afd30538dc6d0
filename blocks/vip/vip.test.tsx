import { screen } from '@testing-library/react';
import { cardNames, dataCalls, paged, part, parts, STORE } from '../../tests/support/offers';
import { renderBlock } from '../../tests/support/render-block';
import vip from './block';

const MEMBER_PRODUCTS = '/canvas/getMemberProducts';
const draw = (content, list, options = {}) =>
  renderBlock(vip, content, { replies: { [MEMBER_PRODUCTS]: paged(list) }, ...options });

test('shows member prices on any page, whatever products the canvas has cached', async () => {
  const content = { showMore: true, productData: { productIdList: [9], imgTextData: [part(9)] } };
  const { wrapper, calls } = await draw(content, parts(2), { page: STORE });
  expect(dataCalls(calls)).toEqual([[MEMBER_PRODUCTS, { page: 1, pageSize: 20 }]]);
  expect(cardNames(wrapper)).toEqual(['Liner 1', 'Liner 2']);
  expect(screen.getAllByText('Member price')).toHaveLength(2);
  expect(screen.getByRole('link', { name: 'View all' }).href).toContain('/activity/vip');
});

test('asks for enough to fill a large grid', async () => {
  const { calls } = await draw({ productNum: 5, productRowNum: 6 }, parts(1));
  expect(dataCalls(calls)[0][1].pageSize).toBe(30);
});

test('takes no space without member prices', async () => {
  expect((await draw({}, [])).wrapper.innerHTML).toBe('');
});
