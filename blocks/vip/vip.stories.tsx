import { type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Member prices',
  parameters: { block: block.type },
  args: { showMore: true },
} satisfies BlockMeta;

export const Grid: BlockStory = {};
export const Slider: BlockStory = { args: { arrangeType: '横向滑动' } };

export const Loading: BlockStory = { parameters: { data: 'loading' } };
export const Empty: BlockStory = { parameters: { data: 'empty' } };
export const Failed: BlockStory = { parameters: { data: 'error' } };
