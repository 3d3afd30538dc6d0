import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { ApiError, showLoginAtom } from '../../services/client';
import { dataCalls, HOUR, part, period, stoppedClock, STORE } from '../../tests/support/offers';
import { renderBlock } from '../../tests/support/render-block';
import priceList from './block';

const rules = [
  { number: 3, price: 999 },
  { number: 6, price: 1850 },
];
const bundles = [
  { priceId: 2, composeName: 'Seal kits', ...period(-HOUR, HOUR), rules, composeProducts: [part(1)] },
];

const draw = (content, { addCart = {}, ...options } = {}) =>
  renderBlock(priceList, content, {
    replies: { '/canvas/getPrices': bundles, '/cart/addCart': addCart },
    page: STORE,
    clock: stoppedClock(),
    ...options,
  });
const add = () => userEvent.click(screen.getByRole('button', { name: 'Add to cart' }));

test('shows every tier, and adds a product to the cart', async () => {
  const { wrapper, calls } = await draw({ priceId: 2, showMore: true }, { viewer: 'approved' });
  expect(screen.getByRole('heading').textContent).toBe('Seal kits');
  expect(wrapper.textContent).toContain('Any 6 for $1,850');
  expect(wrapper.querySelector('article').textContent).toContain('Any 3 for $999');
  expect(screen.getByRole('link', { name: 'View all' }).href).toContain('/activity/bind?shopId=7');

  await add();
  await screen.findByText(/Added to the cart/);
  expect(dataCalls(calls)).toEqual([
    ['/canvas/getPrices', { shopId: 7, ids: [2] }],
    ['/cart/addCart', { skuId: 101, number: 1 }],
  ]);
});

test('a refusal is shown in the server’s words', async () => {
  const addCart = () =>
    Promise.reject(new ApiError({ kind: 'refused', code: '80005' }, 'Two for each buyer'));
  await draw({ priceId: 2 }, { viewer: 'approved', addCart });
  await add();
  expect(await screen.findByText('Two for each buyer')).toBeTruthy();
});

test('a visitor sees no tier’s price, and is asked to log in', async () => {
  const { wrapper, environment, calls } = await draw({ priceId: 2 });
  expect(wrapper.textContent).not.toMatch(/999|1,850/);
  await add();
  expect([environment.store.get(showLoginAtom), dataCalls(calls).length]).toEqual([true, 1]);
});

test.each([
  ['on the home page', { priceId: 2 }, { kind: 'home' }],
  ['with a group buy’s id in place of its own', { shopGroupWorkId: 2, productData: { products: [] } }, STORE],
])('%s it asks for nothing and takes no space', async (_name, content, page) => {
  const { wrapper, calls, block } = await draw(content, { page });
  expect([block.status, dataCalls(calls), wrapper.innerHTML]).toEqual(['ok', [], '']);
});
