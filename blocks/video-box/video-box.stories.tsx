import { demoPicture, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Video',
  parameters: { block: block.type },
  args: {
    videoUrl: '/api/file/impeller.webm',
    coverImg: demoPicture('video-poster'),
    ...words('alt', 'An impeller turning in a volute', '蜗壳中旋转的叶轮'),
  },
} satisfies BlockMeta;

export const WithText: BlockStory = {
  args: {
    ...words('title', 'Inside the volute', '蜗壳之内'),
    ...words('mainBody', '<p>The vanes throw the slurry outward.</p>', '<p>叶片将矿浆甩向外缘。</p>'),
  },
};
export const VideoOnly: BlockStory = {};
