import { demoPicture, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Categories',
  parameters: { block: block.type },
  args: { ...words('title', 'The range', '产品系列'), categoryData: [1, 2, 3, 4].map((id) => ({ id })) },
} satisfies BlockMeta;

export const FromTheCatalogue: BlockStory = {};
export const OwnPictures: BlockStory = {
  args: {
    categoryData: [
      { id: 1, img: demoPicture('slurry-pump-red'), ...words('name', 'Pumps', '泵') },
      { id: 3, img: demoPicture('impeller-open-chrome'), ...words('name', 'Parts', '备件') },
    ],
  },
};

export const Loading: BlockStory = { parameters: { data: 'loading' } };
export const Empty: BlockStory = { parameters: { data: 'empty' } };
export const Failed: BlockStory = { parameters: { data: 'error' } };
