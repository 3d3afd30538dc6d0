import { act, screen } from '@testing-library/react';
import { cardNames, dataCalls, paged, part, parts, STORE } from '../../tests/support/offers';
import { renderBlock } from '../../tests/support/render-block';
import productList from './block';

const PRODUCTS = '/canvas/getProducts';
const picked = (...productIdList) => ({ productData: { sourceType: '1', productIdList } });
const draw = (content, list = parts(3), options = {}) =>
  renderBlock(productList, content, { replies: { [PRODUCTS]: paged(list) }, ...options });

test('shows hand-picked products in the order that they were picked', async () => {
  const { wrapper, calls } = await draw(picked(3, 1, 2));
  expect(dataCalls(calls)).toEqual([[PRODUCTS, { page: 1, pageSize: 99, ids: [3, 1, 2] }]]);
  expect(cardNames(wrapper)).toEqual(['Liner 3', 'Liner 1', 'Liner 2']);
});

test('a category ignores leftover picks, on a store page too, and "View all" opens it', async () => {
  const productData = { sourceType: 2, categoryId: '12', productIdList: [3] };
  const { calls } = await draw({ productData, showMore: true }, parts(3), { page: STORE });
  expect(dataCalls(calls)).toEqual([[PRODUCTS, { page: 1, pageSize: 99, classifyId: 12 }]]);
  expect(screen.getByRole('link', { name: 'View all' }).href).toContain(
    '/canvasGoods?sourceType=2&classifyId=12',
  );
});

test('a grid stops at rows × columns; a slider holds everything', async () => {
  const content = { productData: { sourceType: '2', categoryId: 5 }, productNum: 3, productRowNum: 2 };
  expect(cardNames((await draw(content, parts(9))).wrapper)).toHaveLength(6);
  expect(cardNames((await draw({ ...content, arrangeType: '横向滑动' }, parts(9))).wrapper)).toHaveLength(9);
});

test('draws its translated heading, never the old title, and no link unless asked', async () => {
  const words = { title: 'Stale', heading: 'Liners', headingI18n: { fr: 'Blindages' }, subheading: 'R55' };
  const { wrapper } = await draw({ ...picked(1), ...words }, parts(1), { language: 'fr' });
  expect(screen.getByRole('heading').textContent).toBe('Blindages');
  expect(wrapper.textContent).toContain('R55');
  expect(wrapper.textContent).not.toMatch(/Stale|Tout voir/);
});

test.each([
  ['no source', {}],
  ['an empty pick', { productData: { productIdList: [], imgTextData: [part(1)] } }],
  ['0 for a list', { productData: { sourceType: '1', productIdList: 0 } }],
  ['no category', { productData: { sourceType: '2', categoryId: 0, productIdList: [4] } }],
  ['a list for an object', { productData: [] }],
])('with %s it asks for nothing, takes no space and cannot be published', async (_name, content) => {
  const { wrapper, calls, block } = await draw({ heading: 'Liners', ...content });
  expect([block.status, dataCalls(calls), wrapper.innerHTML]).toEqual(['ok', [], '']);
  expect(productList.publishRules(block.content)).toHaveLength(1);
});

test('takes no space when its products are gone', async () => {
  const { wrapper } = await draw({ ...picked(1), heading: 'Liners', showMore: true }, []);
  expect(wrapper.innerHTML).toBe('');
});

test.each([
  [{ productData: { imgTextData: [part(2, { productName: 'Stale', price: 777 })] } }],
  [{ productData: [part(2, { productName: 'Stale', price: 777 })] }],
])('a snapshot supplies ids and nothing else', async (content) => {
  const { wrapper, calls, block } = await draw(content, [part(2)], { viewer: 'approved' });
  expect([block.status, dataCalls(calls)[0][1].ids]).toEqual(['ok', [2]]);
  expect(wrapper.textContent).toContain('$402.00');
  expect(wrapper.textContent).not.toMatch(/Stale|777/);
});

test('the oldest shape names its category at the top, and stays cleared once that is cleared', async () => {
  const componentContent = { categoryId: 31, imgTextData: [], arrangeType: '一行两个' };
  const { calls, block } = await draw(componentContent);
  expect([block.status, dataCalls(calls)[0][1].classifyId]).toEqual(['ok', 31]);

  const cleared = {
    ...productList.upgrade(componentContent),
    productData: { sourceType: '2', categoryId: '' },
  };
  expect(productList.upgrade(cleared)).toBe(cleared);
});

test('holds a place for each picked product while they load', async () => {
  let answer;
  const replies = { [PRODUCTS]: () => new Promise((resolve) => (answer = resolve)) };
  const { wrapper } = await draw(picked(1, 2), [], { replies });
  expect(wrapper.querySelector('[aria-busy] > div').children).toHaveLength(2);

  await act(async () => answer(paged(parts(2))));
  expect(wrapper.querySelector('[aria-busy]')).toBeNull();
});

test('a visitor sees no price even when the server sends one', async () => {
  const { wrapper } = await draw(picked(1), parts(1));
  expect(wrapper.textContent).toContain('Log in to see prices');
  expect(wrapper.textContent).not.toContain('401');
});
