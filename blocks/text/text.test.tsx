import { screen } from '@testing-library/react';
import { newBlock } from '../../engine';
import { blankLink, obstaclesTo, storeLink } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import text from './block';

test('a new one looks like a heading, while an old one without sizes keeps its look', async () => {
  expect(newBlock(text).componentContent).toMatchObject({ fontSizeNum: 26, textFontW: 'bold' });
  await renderBlock(text, { title: 'Wear parts' });
  expect(screen.getByRole('heading').style.fontSize).toBe('16px');
});

test('honours sizes written as strings, weights, colours and alignment', async () => {
  const { wrapper, block } = await renderBlock(text, {
    title: 'Wear parts',
    describe: 'Cast to order',
    textPos: 'center',
    fontSizeNum: '22',
    describeSizeNum: 13,
    textFontW: 'bold',
    titColor: '#102030',
    describeColor: '#405060',
    bgColor: '#fafafa',
    link: '',
  });
  expect(block.status).toBe('ok');
  expect(screen.getByRole('heading').style).toMatchObject({
    fontSize: '22px',
    fontWeight: 'bold',
    color: '#102030',
  });
  expect(screen.getByText('Cast to order').style).toMatchObject({
    fontSize: '13px',
    fontWeight: 'normal',
    color: '#405060',
  });
  expect(getComputedStyle(screen.getByRole('heading').closest('div').parentElement).textAlign).toBe('center');
  expect(wrapper.querySelector('section > div').style.backgroundColor).toBe('#fafafa');
});

test.each([
  ['1', 'More', true],
  [2, 'More', false],
  ['3', '', true],
])('"more" in style %s', async (styleValue, words, hasArrow) => {
  await renderBlock(text, { title: 'Seals', showMore: true, styleValue, linkObj: storeLink(4) });
  const more = screen.getByRole('link', { name: 'More: Seals' });
  expect([more.textContent, more.querySelector('svg') !== null]).toEqual([words, hasArrow]);
});

test.each([
  { showMore: true, linkObj: blankLink },
  { showMore: false, linkObj: storeLink(4) },
])('"more" needs both its switch and a target: %#', async (content) => {
  await renderBlock(text, { title: 'Seals', ...content });
  expect(screen.queryByRole('link')).toBeNull();
});

test('missing words are empty, not a placeholder', async () => {
  expect((await renderBlock(text, { showLine: true })).wrapper.innerHTML).toBe('');
  expect(obstaclesTo(text, {})).toEqual(['title']);
});
