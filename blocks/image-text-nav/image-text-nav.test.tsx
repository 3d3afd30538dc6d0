import { screen } from '@testing-library/react';
import { blankLink, hrefsIn, obstaclesTo, storeLink } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import imageTextNav from './block';

const STRAY = { title: '', isShow: true, imgData: '', linkObj: blankLink };

test('draws each shortcut that has an icon or a label', async () => {
  const { wrapper, block } = await renderBlock(imageTextNav, {
    imgTextData: [
      { img: '/home.svg', title: 'Home', linkObj: { ...blankLink, selsectValue: '/index', url: '/' } },
      STRAY,
      { img: '', title: 'Seals', linkObj: storeLink(4) },
      { img: '/truck.svg', title: 'Delivery', linkObj: blankLink },
    ],
  });
  expect(block.status).toBe('ok');
  expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual([
    'Home',
    'Seals',
    'Delivery',
  ]);
  expect(hrefsIn(wrapper)).toEqual(['#/index', '#/store?shopId=4']);
});

test('draws nothing without a shortcut', async () => {
  expect((await renderBlock(imageTextNav, { imgTextData: [STRAY] })).wrapper.innerHTML).toBe('');
  expect(obstaclesTo(imageTextNav, { imgTextData: [STRAY] })).toEqual(['imgTextData']);
});
