import { linkToCategory, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Notice bar',
  parameters: { block: block.type },
} satisfies BlockMeta;

export const MallNotices: BlockStory = {};
export const OwnLines: BlockStory = {
  args: {
    titColor: '#ffffff',
    bgColor: '#0b6a8f',
    list: [
      {
        ...words('title', 'Ceramic liners are in stock', '陶瓷衬里现货供应'),
        link: linkToCategory(3, 'Wear parts'),
      },
    ],
  },
};

export const Loading: BlockStory = { parameters: { data: 'loading' } };
export const Empty: BlockStory = { parameters: { data: 'empty' } };
export const Failed: BlockStory = { parameters: { data: 'error' } };
