import { screen } from '@testing-library/react';
import { blankLink, obstaclesTo, picturesIn, storeLink } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import imageTextList from './block';

test('`text` stands for `describe`, and `isShow: false` hides only the picture', async () => {
  const { wrapper, block } = await renderBlock(imageTextList, {
    imgTextData: [
      { imgData: '/mill.svg', title: 'Mills', text: 'Coarse slurry', isShow: true, linkObj: storeLink(1) },
      { imgData: '/pit.svg', title: 'Pits', describe: 'High head', isShow: false, linkObj: blankLink },
    ],
  });
  expect(block.status).toBe('ok');
  expect(picturesIn(wrapper)).toEqual(['/mill.svg']);
  expect(screen.getByRole('link').textContent).toBe('MillsCoarse slurry');
  expect(wrapper.textContent).toContain('PitsHigh head');
});

test.each([
  [1, '2'],
  [2, '2'],
  [3, '3'],
  [4, '2'],
  [6, '3'],
  [7, '3'],
])('%i cards take %s columns', async (length, columns) => {
  const { wrapper } = await renderBlock(imageTextList, {
    imgTextData: Array.from({ length }, () => ({ title: 'Card' })),
  });
  expect(wrapper.querySelector('[style*="--columns"]').style.getPropertyValue('--columns')).toBe(columns);
});

test('cards with nothing to show draw nothing', async () => {
  const content = { title: 'Uses', imgTextData: [{ imgData: '' }, { imgData: '/a.svg', isShow: false }] };
  expect((await renderBlock(imageTextList, content)).wrapper.innerHTML).toBe('');
  expect(obstaclesTo(imageTextList, content)).toEqual(['imgTextData']);
});
