import { screen, waitFor } from '@testing-library/react';
import { cardNames, dataCalls, HOUR, part, period, stoppedClock, STORE } from '../../tests/support/offers';
import { renderBlock } from '../../tests/support/render-block';
import spikeList from './block';

const PLATFORM = '/canvas/getPlatformSeckills';
const sale = (seckillId, state, dates, products = [part(seckillId)]) => ({
  seckillId,
  seckillName: `Sale ${seckillId}`,
  state,
  products,
  ...dates,
});

async function draw(sales, content = { shopSeckillId: sales.map(({ seckillId }) => seckillId) }) {
  const clock = stoppedClock();
  return { clock, ...(await renderBlock(spikeList, content, { clock, replies: { [PLATFORM]: sales } })) };
}

test('shows a platform sale with its name, time and what is left of each quota', async () => {
  const products = [
    part(1, { total: 20, limitStockNumber: 6, stockNumber: 90 }),
    part(2, { total: 20, limitStockNumber: 0, stockNumber: 90 }),
    part(3, { total: 20, stockNumber: 11 }),
  ];
  const { wrapper, calls } = await draw([sale(3, 3, period(-HOUR, 2 * HOUR), products)]);
  expect(dataCalls(calls)).toEqual([[PLATFORM, { ids: [3] }]]);
  expect(screen.getByRole('heading').textContent).toBe('Sale 3');
  expect(screen.getByRole('timer').textContent).toContain('Ends in02h00min00s');
  expect(wrapper.textContent).toMatch(/6 of 20 left.*Sold out.*11 of 20 left/);
  expect(screen.getByRole('link', { name: 'View all' }).href).toContain('/activity/rabatt?id=3');
});

test('a store’s sale has other date names and state codes', async () => {
  const { startTime: effectiveStart, endTime: effectiveEnd } = period(HOUR, 2 * HOUR);
  const replies = {
    '/renovation/getSeckills': [
      { shopSeckillId: 8, state: 0, effectiveStart, effectiveEnd, products: [part(1)] },
    ],
  };
  const content = { shopSeckillId: 8, heading: 'Tomorrow' };
  const { calls } = await renderBlock(spikeList, content, { replies, page: STORE, clock: stoppedClock() });
  expect(dataCalls(calls)).toEqual([['/renovation/getSeckills', { shopId: 7, ids: [8] }]]);
  expect(screen.getByRole('heading').textContent).toBe('Tomorrow');
  expect(screen.getByRole('timer').textContent).toContain('Starts in01h');
  expect(screen.getByRole('link', { name: 'View all' }).href).toContain('/activity/rabatt?shopId=7&ids=8');
});

test('when the time is up it says so, withdraws the offer and asks again', async () => {
  const { wrapper, calls, clock } = await draw([sale(3, 3, period(-HOUR, HOUR))]);
  clock.advance(HOUR);
  await screen.findByText('This offer has ended');
  expect(cardNames(wrapper)).toEqual([]);
  await waitFor(() => expect(dataCalls(calls)).toHaveLength(2));
});

test('of several sales it shows the running one, then the next', async () => {
  const sales = [
    sale(1, 4, period(-2 * HOUR, -HOUR)),
    sale(2, 2, period(2 * HOUR, 3 * HOUR)),
    sale(3, 3, period(0, HOUR)),
  ];
  const { clock } = await draw(sales);
  expect(screen.getByRole('heading').textContent).toBe('Sale 3');
  clock.advance(HOUR);
  await screen.findByRole('heading', { name: 'Sale 2' });
});

test.each([
  ['over by its dates', [sale(1, 3, period(-2 * HOUR, -HOUR))]],
  ['stopped early', [sale(1, 4, period(-HOUR, HOUR))]],
  ['without products', [sale(1, 3, period(-HOUR, HOUR), [])]],
  ['unknown', []],
])('a sale that is %s takes no space', async (_name, sales) => {
  expect((await draw(sales, { shopSeckillId: [1] })).wrapper.innerHTML).toBe('');
});

test.each([
  { shopSeckillId: '5' },
  { shopSeckillId: [5], activityName: ['Label'] },
  { shopSeckillId: '', id: 5 },
])('reads its id from %j', async (content) => {
  const { calls, block } = await draw([], content);
  expect([block.status, dataCalls(calls)]).toEqual(['ok', [[PLATFORM, { ids: [5] }]]]);
});

test('an old block with only cached products asks for nothing and cannot be published', async () => {
  const { wrapper, calls, block } = await draw([], {
    productData: { productIdList: [1], imgTextData: [part(1)] },
  });
  expect([block.status, dataCalls(calls), wrapper.innerHTML]).toEqual(['ok', [], '']);
  expect(spikeList.publishRules(block.content)).toEqual([{ path: ['shopSeckillId'] }]);
});
