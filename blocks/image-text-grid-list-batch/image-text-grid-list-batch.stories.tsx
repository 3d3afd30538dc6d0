import { demoPicture, sampleCards, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

const PARTS = ['impeller-closed', 'impeller-open', 'throatbush', 'expeller'];

export default {
  title: 'Blocks/Card grid in bulk',
  parameters: { block: block.type },
  args: {
    ...words('title', 'Wear parts', '易损件'),
    productNum: 4,
    imgTextData: PARTS.map((part) => ({ imgData: demoPicture(`${part}-chrome`), alt: part })),
  },
} satisfies BlockMeta;

export const PicturesOnly: BlockStory = {};
export const Captioned: BlockStory = { args: { productNum: 6, imgTextData: sampleCards('imgData', 6) } };
