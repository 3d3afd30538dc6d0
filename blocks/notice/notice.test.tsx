import { screen } from '@testing-library/react';
import { blankLink, hrefsIn, storeLink } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import notice from './block';

const NOTICES = [
  { noticeId: 7, noticeTitle: 'Port closed on Friday' },
  { noticeId: 8, noticeTitle: '' },
  { noticeId: 9, noticeTitle: '<b>New</b> liners' },
];

const draw = (content, notices = NOTICES) =>
  renderBlock(notice, content, { replies: { '/canvas/getNotices': notices } });

test('each of the mall’s notices opens its page, in the chosen colours', async () => {
  const { wrapper } = await draw({ titColor: '#ffeecc', bgColor: '#223344' });
  await screen.findByText('<b>New</b> liners');
  expect(hrefsIn(wrapper)).toEqual([
    '#/activity/notificationDetails?id=7',
    '#/activity/notificationDetails?id=9',
  ]);
  expect(wrapper.firstChild.style).toMatchObject({ color: '#ffeecc', backgroundColor: '#223344' });
});

test('a list of its own takes their place, and nothing is asked for', async () => {
  const { wrapper, calls } = await draw({
    list: [
      { title: 'Open day', link: storeLink(2) },
      { title: 'Plain line', link: blankLink },
    ],
  });
  expect(hrefsIn(wrapper)).toEqual(['#/store?shopId=2']);
  expect(wrapper.textContent).toContain('Plain line');
  expect(calls.map(({ path }) => path)).not.toContain('/canvas/getNotices');
});

test('with no notices there is no bar', async () => {
  const { wrapper } = await draw({ list: [{ title: '' }] }, []);
  await expect.poll(() => wrapper.innerHTML).toBe('');
});
