import { linkToCategory, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Heading',
  parameters: { block: block.type },
  args: {
    ...words('title', 'Before you open the pump', '拆泵之前'),
    ...words('describe', 'Three short reads for the crew', '给检修班组的三篇短文'),
    fontSizeNum: 24,
    textFontW: 'bold',
  },
} satisfies BlockMeta;

export const Left: BlockStory = {};
export const Centred: BlockStory = { args: { textPos: 'center', fontSizeNum: 40, describeSizeNum: 18 } };
export const WithLineAndLink: BlockStory = {
  args: { showLine: true, showMore: true, linkObj: linkToCategory(3, 'Wear parts') },
};
