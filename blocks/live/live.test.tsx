import { act, fireEvent, screen } from '@testing-library/react';
import { obstaclesTo } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import live from './block';

const NOON = Date.parse('2030-05-01T12:00:00+08:00');
const room = (title, startTime, rest = {}) => ({
  title,
  startTime,
  url: 'https://video.example/room',
  ...rest,
});

afterEach(() => vi.useRealTimers());

test.each([
  [room('Later', '2030-05-01 12:00:01'), 'Upcoming'],
  [room('Begun', '2030-05-01 12:00:00'), 'Live now'],
  [room('Two hours ago', '2030-05-01 10:00:00'), 'Replay'],
  [room('All day', '2030-05-01 08:00:00', { endTime: '2030-05-01 18:00:00' }), 'Live now'],
  [room('Undated', ''), 'Replay'],
])('$title is marked', async (shown, mark) => {
  await renderBlock(live, { rooms: [shown] }, { clock: { now: () => NOON } });
  expect(screen.getByRole('link').textContent).toContain(mark);
});

test('a room goes live while the page is open', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  let now = NOON;
  await renderBlock(live, { rooms: [room('Soon', '2030-05-01 12:00:01')] }, { clock: { now: () => now } });
  now += 1000;
  await act(() => vi.advanceTimersByTimeAsync(1000));
  expect(screen.getByRole('link').textContent).toContain('Live now');
});

test('a room opens in a new tab, and a script is not an address', async () => {
  await renderBlock(live, { rooms: [room('Safe', ''), room('Unsafe', '', { url: 'javascript:void 0' })] });
  expect(screen.getByRole('link')).toMatchObject({ target: '_blank', rel: 'noopener noreferrer' });
});

test('a room may be an uploaded file, which is not a route', async () => {
  await renderBlock(live, { rooms: [room('Replay', '', { url: '/api/file/replay.webm' })] });
  expect(screen.getByRole('link').getAttribute('href')).toBe('/api/file/replay.webm');
});

test('shows six rooms, and the rest on request', async () => {
  const rooms = Array.from({ length: 8 }, (_, index) => room(`Room ${index}`, ''));
  await renderBlock(live, { rooms, showMore: true });
  expect(screen.getAllByRole('link')).toHaveLength(6);
  fireEvent.click(screen.getByRole('button', { name: 'View all' }));
  expect(screen.getAllByRole('link')).toHaveLength(8);
});

test('the mini-program’s block, which has no rooms, draws nothing', async () => {
  const { wrapper, block } = await renderBlock(live, { showMore: true });
  expect([block.status, wrapper.innerHTML]).toEqual(['ok', '']);
  expect(obstaclesTo(live, {})).toEqual(['rooms']);
  expect(obstaclesTo(live, { rooms: [room('Named', ''), room('', '')] })).toEqual(['rooms[1].title']);
});
