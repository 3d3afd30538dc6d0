import { sampleCards, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Card list',
  parameters: { block: block.type },
  args: { ...words('title', 'Choose by duty', '按工况选型'), imgTextData: sampleCards('imgData', 3) },
} satisfies BlockMeta;

export const WithPictures: BlockStory = {};
export const WordsOnly: BlockStory = {
  args: { imgTextData: sampleCards('imgData', 3).map((card) => ({ ...card, isShow: false })) },
};
