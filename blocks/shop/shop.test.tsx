import { screen } from '@testing-library/react';
import { blankLink, obstaclesTo, picturesIn, storeLink } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import shop from './block';

test('a slide invites into its store, under its caption or else the store’s name', async () => {
  const { wrapper, block } = await renderBlock(shop, {
    imgTextData: [
      { img: '/a.svg', title: 'Pumps', describe: 'Since 1990', linkObj: storeLink(1, 'Pump works') },
      { img: '/b.svg', title: '', isShow: true, imgData: '', linkObj: storeLink(2, 'Seal works') },
      { img: '/c.svg', linkObj: blankLink },
      { img: '', linkObj: storeLink(3, 'No picture') },
    ],
  });
  expect(block.status).toBe('ok');
  expect(picturesIn(wrapper)).toEqual(['/a.svg', '/b.svg', '/c.svg']);
  expect(screen.getAllByRole('link').map((link) => [link.getAttribute('href'), link.textContent])).toEqual([
    ['#/store?shopId=1', 'PumpsSince 1990Enter store'],
    ['#/store?shopId=2', 'Seal worksEnter store'],
  ]);
});

test('with no picture it draws nothing and cannot be published', async () => {
  const content = { title: 'Stores', imgTextData: [{ img: '', linkObj: blankLink }] };
  expect((await renderBlock(shop, content)).wrapper.innerHTML).toBe('');
  expect(obstaclesTo(shop, content)).toEqual(['imgTextData']);
});
