import { words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Coupons',
  parameters: { block: block.type },
  args: { ...words('heading', 'Coupons', '优惠券'), selectedCoupon: [1, 2, 3], showMore: true },
} satisfies BlockMeta;

export const ThreeInARow: BlockStory = {};
export const TwoInARow: BlockStory = { args: { arrangeActiveIndex: 1, colorActiveIndex: 1 } };
export const OneLine: BlockStory = { args: { arrangeActiveIndex: 3, colorActiveIndex: 2 } };
export const OfAShop: BlockStory = {
  args: { selectedCoupon: [5, 6], arrangeActiveIndex: 1 },
  parameters: { shopId: 1 },
};

export const Loading: BlockStory = { parameters: { data: 'loading' } };
export const Empty: BlockStory = { parameters: { data: 'empty' } };
export const Failed: BlockStory = { parameters: { data: 'error' } };
