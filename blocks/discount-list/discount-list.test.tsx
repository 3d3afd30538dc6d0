import { screen } from '@testing-library/react';
import { cardNames, dataCalls, HOUR, part, period, stoppedClock, STORE } from '../../tests/support/offers';
import { renderBlock } from '../../tests/support/render-block';
import discountList from './block';

const offer = {
  discountName: 'Shutdown season',
  ...period(-HOUR, 50 * HOUR),
  products: [part(1, { discount: 8.5 })],
};
const replies = {
  '/canvas/getMinDiscount': [{ ...offer, discountId: 6, state: 3 }],
  '/renovation/getDiscounts': [{ ...offer, shopDiscountId: 6, state: 1 }],
};
const draw = (content, options = {}) =>
  renderBlock(discountList, content, { replies, clock: stoppedClock(), ...options });
const tile = () => screen.getByRole('link', { name: /View all/ });

test('shows the platform’s discount with its rate, its time and a tile that leads to the rest', async () => {
  const { wrapper, calls } = await draw({ discountId: 6, moreBg: '/art/plant.svg' });
  expect(dataCalls(calls)).toEqual([['/canvas/getMinDiscount', { ids: [6] }]]);
  expect(screen.getByRole('heading').textContent).toBe('Shutdown season');
  expect(screen.getByRole('timer').textContent).toContain('02d02h00min00s');
  expect(wrapper.textContent).toContain('15% off');
  expect(tile().href).toContain('/activity/spitze?id=6');
  expect(tile().querySelector('img').getAttribute('src')).toBe('/art/plant.svg');
});

test('Chinese gives the rate in tenths paid', async () => {
  expect((await draw({ discountId: 6 }, { language: 'zh' })).wrapper.textContent).toContain('8.5折');
});

test.each([{ discountId: 6, shopDiscountId: '' }, { shopDiscountId: 6 }, { id: 6, productData: [] }])(
  'a store page reads the shop’s discount from %j',
  async (content) => {
    const { wrapper, calls, block } = await draw(content, { page: STORE });
    expect(dataCalls(calls)).toEqual([['/renovation/getDiscounts', { shopId: 7, ids: [6] }]]);
    expect([block.status, cardNames(wrapper)]).toEqual(['ok', ['Liner 1']]);
    expect(tile().href).toContain('/activity/spitze?shopId=7&id=6');
  },
);

test('an upgrade drops the old name, so that clearing the choice does not bring it back', () => {
  expect(discountList.upgrade({ discountId: 6, shopDiscountId: 2, note: 'kept' })).toEqual({
    discountId: 6,
    note: 'kept',
  });
});

test('when the time is up only the band stays', async () => {
  const clock = stoppedClock();
  const { wrapper } = await draw({ discountId: 6 }, { clock });
  clock.advance(50 * HOUR);
  await screen.findByText('This offer has ended');
  expect(wrapper.querySelector('a')).toBeNull();
});

test('with none chosen it asks for nothing and takes no space', async () => {
  const { wrapper, calls } = await draw({ discountId: '' });
  expect([dataCalls(calls), wrapper.innerHTML]).toEqual([[], '']);
});
