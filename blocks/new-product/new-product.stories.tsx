import { type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/New products',
  parameters: { block: block.type },
  args: {
    productData: { sourceType: '1', productIdList: [31105, 32106, 32305, 31203, 32406, 32205] },
    showMore: true,
  },
} satisfies BlockMeta;

export const HandPicked: BlockStory = {};
export const ByCategory: BlockStory = { args: { productData: { sourceType: '2', categoryId: 21 } } };

export const Loading: BlockStory = { parameters: { data: 'loading' } };
export const Empty: BlockStory = { parameters: { data: 'empty' } };
export const Failed: BlockStory = { parameters: { data: 'error' } };
