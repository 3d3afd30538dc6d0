import { words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Pump selector',
  parameters: { block: block.type },
  args: { ...words('title', 'Find the pump for your duty', '按工况选泵'), flow: 260, head: 38 },
} satisfies BlockMeta;

export const WithADuty: BlockStory = {};
export const Blank: BlockStory = { args: { flow: 0, head: 0 } };
export const OneCategoryInUsUnits: BlockStory = { args: { categoryId: 11, units: 'us' } };

export const Loading: BlockStory = { parameters: { data: 'loading' } };
export const Empty: BlockStory = { parameters: { data: 'empty' } };
export const Failed: BlockStory = { parameters: { data: 'error' } };
