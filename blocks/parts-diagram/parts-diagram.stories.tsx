import { demoPicture, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Parts diagram',
  parameters: { block: block.type },
  args: { ...words('title', 'Order from the drawing', '按图订购备件'), productId: 11103 },
} satisfies BlockMeta;

export const FromTheCatalogue: BlockStory = {};
export const OwnDrawing: BlockStory = {
  args: {
    drawing: demoPicture('slurry-pump-drawing'),
    hotspots: [
      { position: 1, x: 22, y: 57 },
      { position: 10, x: 68, y: 57 },
    ],
  },
};

export const Loading: BlockStory = { parameters: { data: 'loading' } };
export const Empty: BlockStory = { parameters: { data: 'empty' } };
export const Failed: BlockStory = { parameters: { data: 'error' } };
