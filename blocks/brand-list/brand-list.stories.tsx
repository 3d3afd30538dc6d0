import { demoPicture, linkToCategory, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

const LINES = ['NH', 'ND', 'NW', 'NS'];

export default {
  title: 'Blocks/Brands',
  parameters: { block: block.type },
  args: {
    ...words('title', 'Product lines', '产品系列'),
    imgList: LINES.map((title, index) => ({
      title,
      imgData: demoPicture(`brand-${index + 1}`),
      linkObj: linkToCategory(index + 1, title),
    })),
  },
} satisfies BlockMeta;

export const Logos: BlockStory = {};
export const WithViewAll: BlockStory = {
  args: { showMore: true, linkObj: linkToCategory(1, 'Slurry pumps') },
};
