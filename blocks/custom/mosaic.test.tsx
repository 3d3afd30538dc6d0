import { screen } from '@testing-library/react';
import { blankLink, obstaclesTo, storeLink } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import custom from './block';

const areasIn = (wrapper) =>
  [...wrapper.querySelectorAll('[style*="--area"]')].map((cell) => cell.style.getPropertyValue('--area'));

test('a blank cell is a hole, and its neighbours keep their places', async () => {
  const { wrapper } = await renderBlock(custom, {
    layoutType: 'L3',
    imgData: [{ src: '/a.svg' }, { src: '' }, { src: '/c.svg' }],
  });
  expect(areasIn(wrapper)).toEqual(['1 / 1 / span 1 / span 1', '1 / 3 / span 1 / span 1']);
});

test('an old free grid, with no `maxH` and its editor’s state left in, is sound', async () => {
  const { wrapper, block } = await renderBlock(custom, {
    layoutType: 'average',
    density: '5',
    averageBoxData: [[{ on: true }]],
    imgBoxActive: 0,
    elementNum: 0,
    imgData: [{ src: '/a.svg', linkObj: blankLink, left: 1, top: 2, width: 3, height: 2 }],
  });
  expect(block.status).toBe('ok');
  expect(areasIn(wrapper)).toEqual(['3 / 2 / span 2 / span 3']);
});

test('a caption names its cell’s link', async () => {
  await renderBlock(custom, {
    imgData: [{ src: '/a.svg', title: 'Tailings', describe: 'Long lines', linkObj: storeLink(6) }],
  });
  expect(screen.getByRole('link', { name: /Tailings.*Long lines/ }).getAttribute('href')).toBe(
    '#/store?shopId=6',
  );
});

test('with no picture it draws nothing and cannot be published', async () => {
  const content = { layoutType: 'T2B2', imgData: [{ src: '' }, { src: '' }] };
  expect((await renderBlock(custom, content)).wrapper.innerHTML).toBe('');
  expect(obstaclesTo(custom, content)).toEqual(['imgData']);
});
