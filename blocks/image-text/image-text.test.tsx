import { screen } from '@testing-library/react';
import { blankLink, hrefsIn, obstaclesTo, storeLink } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import imageText from './block';

test('the picture and the button lead to the link, and the picture is named by the heading', async () => {
  const { wrapper } = await renderBlock(imageText, {
    imageUrl: '/foundry.svg',
    title: 'Our foundry',
    content: 'Cast in one pour',
    buttonText: 'Visit',
    linkObj: storeLink(2),
  });
  expect(hrefsIn(wrapper)).toEqual(['#/store?shopId=2', '#/store?shopId=2']);
  expect(screen.getByRole('link', { name: 'Our foundry' }).querySelector('img')).not.toBeNull();
  expect(wrapper.textContent).toContain('Cast in one pour');
});

test.each([
  ['left', 'row-reverse'],
  ['right', 'row'],
  ['top', 'column-reverse'],
  ['bottom', 'column'],
])('a picture at the %s', async (positionValue, direction) => {
  const { wrapper } = await renderBlock(imageText, { imageUrl: '/a.svg', title: 'Foundry', positionValue });
  expect(getComputedStyle(wrapper.querySelector('section > div > div')).flexDirection).toBe(direction);
});

test('an emptied editor draws nothing', async () => {
  const { wrapper, block } = await renderBlock(imageText, {
    imageUrl: '',
    linkObj: blankLink,
    content: '<p><br></p>',
  });
  expect([block.status, wrapper.innerHTML]).toEqual(['ok', '']);
  expect(obstaclesTo(imageText, {})).toEqual(['imageUrl']);
});
