import { sampleCards, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

const CELLS = [
  { left: 0, top: 0, width: 4, height: 2 },
  { left: 4, top: 0, width: 2, height: 1 },
  { left: 4, top: 1, width: 2, height: 1 },
];

export default {
  title: 'Blocks/Mosaic',
  parameters: { block: block.type },
  args: { layoutType: 'L1T1B2', imgClearance: 12, imgData: sampleCards('src', 4) },
} satisfies BlockMeta;

export const OneLargeAndThree: BlockStory = {};
export const Row: BlockStory = { args: { layoutType: 'L3', imgData: sampleCards('src', 3) } };
export const TwoByTwo: BlockStory = { args: { layoutType: 'T2B2' } };
export const FreeGrid: BlockStory = {
  args: {
    layoutType: 'average',
    density: 6,
    imgData: sampleCards('src', 3).map((card, index) => ({ ...card, ...CELLS[index] })),
  },
};
