import { fireEvent, screen } from '@testing-library/react';
import { obstaclesTo, picturesIn } from '../../tests/support/canvas-parts';
import { renderBlock } from '../../tests/support/render-block';
import videoBox from './block';

test('a player with controls, which fetches nothing but its poster', async () => {
  const { wrapper } = await renderBlock(videoBox, {
    title: 'Fitting a liner',
    mainBody: 'Ten minutes',
    videoUrl: '/liner.webm',
    coverImg: '/poster.svg',
    captionsUrl: '/liner.vtt',
  });
  const video = wrapper.querySelector('video');
  const attributes = ['src', 'poster', 'preload', 'controls', 'autoplay'].map((name) =>
    video.getAttribute(name),
  );
  expect(attributes).toEqual(['/liner.webm', '/poster.svg', 'none', '', null]);
  expect(video.querySelector('track').getAttribute('src')).toBe('/liner.vtt');
  expect(wrapper.textContent).toContain('Ten minutes');
});

test('a plain http video is only a note, and is asked for by https', async () => {
  const { wrapper, block } = await renderBlock(videoBox, { videoUrl: 'http://media.example/a.mp4' });
  expect(block.status).toBe('ok');
  expect(wrapper.querySelector('video').getAttribute('src')).toBe('https://media.example/a.mp4');
});

test('a video that cannot be played says so, and can be tried again', async () => {
  const { wrapper } = await renderBlock(videoBox, { videoUrl: '/gone.webm' });
  const video = Object.defineProperty(wrapper.querySelector('video'), 'error', { value: { code: 4 } });
  fireEvent.error(video);
  expect(wrapper.textContent).toContain('The video could not be played');

  fireEvent.click(screen.getByRole('button'));
  expect(wrapper.querySelector('video')).not.toBeNull();
});

test('without a video there is no player, and it cannot be published', async () => {
  const content = { videoUrl: '', coverImg: '/poster.svg' };
  const { wrapper } = await renderBlock(videoBox, content);
  expect([wrapper.querySelector('video'), picturesIn(wrapper)]).toEqual([null, ['/poster.svg']]);
  expect(obstaclesTo(videoBox, content)).toEqual(['videoUrl']);
  expect((await renderBlock(videoBox, {})).wrapper.innerHTML).toBe('');
});
