import { screen } from '@testing-library/react';
import { cardNames, dataCalls, HOUR, part, period, stoppedClock, STORE } from '../../tests/support/offers';
import { renderBlock } from '../../tests/support/render-block';
import groupList from './block';

const replies = {
  '/canvas/getGroupWorks': [part(1, { person: 5, workUsers: 2 })],
  '/renovation/getGroupWorks': [
    {
      shopGroupWorkId: 4,
      groupName: 'Pooled liners',
      person: 3,
      state: 1,
      ...period(-HOUR, HOUR),
      products: [part(2)],
    },
  ],
};
const draw = (content, page) => renderBlock(groupList, content, { replies, page, clock: stoppedClock() });
const viewAll = () => screen.getByRole('link', { name: 'View all' }).href;

test.each(['home', 'custom'])('a %s page shows every running group buy', async (kind) => {
  const { wrapper, calls } = await draw({ shopGroupWorkId: 4, showMore: true }, { kind });
  expect(dataCalls(calls)).toEqual([['/canvas/getGroupWorks', {}]]);
  expect(wrapper.textContent).toMatch(/2 joined so far.*Group of 5/);
  expect(viewAll()).toMatch(/\/activity\/groupBuy$/);
});

test.each([{ shopGroupWorkId: 4 }, { id: 4, name: 'Label', productData: [] }])(
  'a store page shows the chosen one under its own name: %j',
  async (content) => {
    const { wrapper, calls, block } = await draw({ ...content, showMore: true }, STORE);
    expect(block.status).toBe('ok');
    expect(dataCalls(calls)).toEqual([['/renovation/getGroupWorks', { shopId: 7, ids: [4] }]]);
    expect(screen.getByRole('heading').textContent).toBe('Pooled liners');
    expect(cardNames(wrapper)).toEqual(['Liner 2']);
    expect(wrapper.textContent).toMatch(/Start the first group.*Group of 3/);
    expect(screen.getByRole('timer').textContent).toContain('01h00min00s');
    expect(viewAll()).toContain('/activity/groupBuy?shopId=7&id=4');
  },
);

test('a store page with none chosen asks for nothing and takes no space', async () => {
  const { wrapper, calls } = await draw({ shopGroupWorkId: '' }, STORE);
  expect([dataCalls(calls), wrapper.innerHTML]).toEqual([[], '']);
});
