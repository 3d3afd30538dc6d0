import { screen } from '@testing-library/react';
import { blankLink, hrefsIn, obstaclesTo, picturesIn, storeLink } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import banner from './block';

test('blank slides are dropped without a fault, and one picture needs no controls', async () => {
  const { wrapper, block } = await renderBlock(banner, {
    bannerData: [
      { bannerUrl: '', linkObj: blankLink },
      { bannerUrl: '/pit.svg', title: '', imgData: '', url: '' },
    ],
  });
  expect(block.status).toBe('ok');
  expect(picturesIn(wrapper)).toEqual(['/pit.svg']);
  expect(screen.queryByRole('button')).toBeNull();
});

test('with no picture it draws nothing and cannot be published', async () => {
  const content = { bannerData: [{ bannerUrl: '', title: 'Words alone' }] };
  expect((await renderBlock(banner, content)).wrapper.innerHTML).toBe('');
  expect(obstaclesTo(banner, content)).toEqual(['bannerData']);
});

test('another mall’s `pic` is the picture, and its bare `url` is not followed', async () => {
  const { wrapper, block } = await renderBlock(banner, {
    bannerData: [{ pic: '/pit.svg', url: '/pages/goods' }],
  });
  expect(block.status).toBe('ok');
  expect(picturesIn(wrapper)).toEqual(['/pit.svg']);
  expect(hrefsIn(wrapper)).toEqual([]);
});

test('a slide’s words are translated text inside one link', async () => {
  const slide = {
    bannerUrl: '/a.svg',
    title: 'Pumps',
    titleI18n: { fr: 'Pompes' },
    describe: '<b>2</b>',
    buttonText: 'Voir',
  };
  await renderBlock(banner, { bannerData: [{ ...slide, linkObj: storeLink(3) }] }, { language: 'fr' });
  expect(screen.getByRole('heading').textContent).toBe('Pompes');
  expect(screen.getByRole('link', { name: /<b>2<\/b>.*Voir/ }).getAttribute('href')).toBe('#/store?shopId=3');
});

test('a button that leads nowhere is left out', async () => {
  await renderBlock(banner, {
    bannerData: [{ bannerUrl: '/a.svg', buttonText: 'Browse', linkObj: blankLink }],
  });
  expect(screen.queryByText('Browse')).toBeNull();
});

test.each([
  [{ alt: 'A froth pump', linkObj: storeLink(3, 'Froth works') }, 'A froth pump'],
  [{ linkObj: storeLink(3, 'Froth works') }, 'Froth works'],
  [{ linkObj: storeLink(3) }, 'Learn more'],
])('a linked picture always has a name: %#', async (slide, name) => {
  await renderBlock(banner, { bannerData: [{ bannerUrl: '/a.svg', ...slide }] });
  expect(screen.getAllByRole('link', { name })).toHaveLength(1);
});

test('only the first picture of a leading banner loads ahead of the rest', async () => {
  const { wrapper } = await renderBlock(banner, {
    bannerData: [{}, { bannerUrl: '/a.svg' }, { bannerUrl: '/b.svg' }],
  });
  expect([...wrapper.querySelectorAll('img')].map((img) => img.getAttribute('loading'))).toEqual([
    'eager',
    'lazy',
  ]);
});

test.each([
  ['240', '240'],
  [undefined, '500'],
  [0, '500'],
])('a height of %o is %s px', async (height, pixels) => {
  const { wrapper, block } = await renderBlock(banner, { height, bannerData: [{ bannerUrl: '/a.svg' }] });
  expect(block.status).toBe('ok');
  expect(wrapper.firstChild.style.getPropertyValue('--height')).toBe(pixels);
});
