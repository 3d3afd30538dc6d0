import { renderBlock } from '../../tests/support/render-block';
import assistDiv from './block';

test('is a band of the chosen height and colour', async () => {
  const { wrapper } = await renderBlock(assistDiv, { height: '48', bgColor: '#f3f6f8' });
  expect(wrapper.firstChild.style).toMatchObject({ height: '48px', backgroundColor: '#f3f6f8' });
});

test('a height of 0 is kept, not replaced by the default', async () => {
  const { wrapper, block } = await renderBlock(assistDiv, { height: 0 });
  expect(wrapper.firstChild.style.height).toBe('0px');
  expect(block.problems).toEqual([]);
});
