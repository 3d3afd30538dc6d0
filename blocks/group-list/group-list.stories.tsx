import { type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Group buys',
  parameters: { block: block.type },
  args: { showMore: true },
} satisfies BlockMeta;

export const AllRunning: BlockStory = {};
export const Slider: BlockStory = { args: { arrangeType: '横向滑动' } };
export const OfAShop: BlockStory = { args: { shopGroupWorkId: 7 }, parameters: { shopId: 2 } };

export const Loading: BlockStory = { parameters: { data: 'loading' } };
export const Empty: BlockStory = { parameters: { data: 'empty' } };
export const Failed: BlockStory = { parameters: { data: 'error' } };
