import { screen } from '@testing-library/react';
import { blankLink, hrefsIn, obstaclesTo, picturesIn, storeLink } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import brandList from './block';

const INLINE = 'data:image/png;base64,UklGRg==';

test('draws filled brands, with inline pictures, and leaves out blank ones', async () => {
  const { wrapper, block } = await renderBlock(brandList, {
    title: 'Brands',
    textAlign: 'right',
    imgCurrent: null,
    imgList: [
      { title: 'Hardcast', imgData: INLINE, linkObj: storeLink(5) },
      { title: '', imgData: '', linkObj: blankLink },
      { title: 'Tightseal', imgData: '/seal.svg', linkObj: blankLink },
    ],
  });
  expect(block.status).toBe('ok');
  expect(picturesIn(wrapper)).toEqual([INLINE, '/seal.svg']);
  expect(screen.getByRole('link').textContent).toBe('Hardcast');
  expect(getComputedStyle(screen.getByRole('heading').parentElement.parentElement).textAlign).toBe('end');
});

test.each([
  [true, ['#/store?shopId=9']],
  [false, []],
])('"View all" with showMore %s', async (showMore, hrefs) => {
  const { wrapper } = await renderBlock(brandList, {
    showMore,
    linkObj: storeLink(9),
    imgList: [{ imgData: '/a.svg' }],
  });
  expect(hrefsIn(wrapper)).toEqual(hrefs);
});

test('paints the later band and panel colours', async () => {
  const { wrapper } = await renderBlock(brandList, {
    pageBgColor: '#F5F5F5',
    comBgColor: '#FFFFFF',
    imgList: [{ imgData: '/a.svg' }],
  });
  const band = wrapper.firstChild;
  expect([band.style.backgroundColor, band.firstChild.style.backgroundColor]).toEqual(['#F5F5F5', '#FFFFFF']);
});

test('a heading with no brand under it is not drawn', async () => {
  const content = { title: 'Brands', imgList: [{ imgData: '' }] };
  expect((await renderBlock(brandList, content)).wrapper.innerHTML).toBe('');
  expect(obstaclesTo(brandList, content)).toEqual(['imgList']);
});
