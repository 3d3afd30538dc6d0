import { type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Spacer',
  parameters: { block: block.type },
  args: { height: 48, bgColor: '#0b6a8f' },
} satisfies BlockMeta;

export const Band: BlockStory = {};
export const Rule: BlockStory = { args: { height: 2, bgColor: '#8494a3' } };
