import { type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Flash sale',
  parameters: { block: block.type },
  args: { shopSeckillId: [1] },
} satisfies BlockMeta;

export const Running: BlockStory = {};
export const Upcoming: BlockStory = { args: { shopSeckillId: [2] } };
export const OfAShop: BlockStory = { args: { shopSeckillId: [5] }, parameters: { shopId: 3 } };

export const Loading: BlockStory = { parameters: { data: 'loading' } };
export const Empty: BlockStory = { parameters: { data: 'empty' } };
export const Failed: BlockStory = { parameters: { data: 'error' } };
