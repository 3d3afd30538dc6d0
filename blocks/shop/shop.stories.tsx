import { sampleCards, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Featured shops',
  parameters: { block: block.type },
  args: {
    ...words('title', 'Our shops', '我们的店铺'),
    imgTextData: sampleCards('img', 4).map((card, index) => ({
      ...card,
      linkObj: { typeText: '店铺', data: { shopId: index + 1 } },
    })),
  },
} satisfies BlockMeta;

export const Slides: BlockStory = {};
export const OneShop: BlockStory = { args: { imgTextData: sampleCards('img', 1) } };
