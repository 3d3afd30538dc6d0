import { demoPicture, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Discount',
  parameters: { block: block.type },
  args: { discountId: 3, moreBg: demoPicture('scene-pit') },
} satisfies BlockMeta;

export const Running: BlockStory = {};
export const OfAShop: BlockStory = { args: { discountId: 6, moreBg: '' }, parameters: { shopId: 1 } };

export const Loading: BlockStory = { parameters: { data: 'loading' } };
export const Empty: BlockStory = { parameters: { data: 'empty' } };
export const Failed: BlockStory = { parameters: { data: 'error' } };
