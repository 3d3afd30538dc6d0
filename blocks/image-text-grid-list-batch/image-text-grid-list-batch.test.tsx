import { screen } from '@testing-library/react';
import { picturesIn, storeLink } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import batchList from './block';

test('draws bare pictures, also under `img`, and names the linked ones', async () => {
  const { wrapper, block } = await renderBlock(batchList, {
    imgTextData: [{ img: '/a.svg' }, { imgData: '/b.svg', linkObj: storeLink(2, 'Seal works') }],
  });
  expect(block.status).toBe('ok');
  expect([picturesIn(wrapper), wrapper.textContent]).toEqual([['/a.svg', '/b.svg'], '']);
  expect(screen.getAllByRole('link', { name: 'Seal works' })).toHaveLength(1);
});

test('draws nothing without cards', async () => {
  expect((await renderBlock(batchList, { title: 'Parts', imgTextData: '' })).wrapper.innerHTML).toBe('');
});
