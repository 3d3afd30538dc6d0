import { words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

const byCategory = { sourceType: '2', categoryId: 11 };

export default {
  title: 'Blocks/Product list',
  parameters: { block: block.type },
  args: {
    ...words('heading', 'Most ordered pumps', '热销泵型'),
    productData: { sourceType: '1', productIdList: [11107, 11302, 12101, 12201] },
    showMore: true,
  },
} satisfies BlockMeta;

export const HandPicked: BlockStory = {};
export const ByCategory: BlockStory = { args: { productData: byCategory, productNum: 5, productRowNum: 2 } };
export const Slider: BlockStory = { args: { productData: byCategory, arrangeType: '横向滑动' } };
export const OnDark: BlockStory = { args: { pageBgColor: '#12263a' } };

export const Loading: BlockStory = { parameters: { data: 'loading' } };
export const Empty: BlockStory = { parameters: { data: 'empty' } };
export const Failed: BlockStory = { parameters: { data: 'error' } };
