import { sampleCards, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Card grid',
  parameters: { block: block.type },
  args: {
    ...words('title', 'Choose by duty', '按工况选型'),
    productNum: 3,
    imgTextData: sampleCards('imgData', 6),
  },
} satisfies BlockMeta;

export const ThreeColumns: BlockStory = {};
export const OneRowOfFour: BlockStory = { args: { productNum: 4, productRowNum: 1, textAlign: 'center' } };
