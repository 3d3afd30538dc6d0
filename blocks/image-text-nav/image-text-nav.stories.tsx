import { demoPicture, linkToCategory, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

const shortcut = (icon: string, categoryId: number, en: string, zh: string) => ({
  img: demoPicture(`icon-${icon}`),
  ...words('title', en, zh),
  linkObj: linkToCategory(categoryId, en),
});

export default {
  title: 'Blocks/Shortcuts',
  parameters: { block: block.type },
  args: {
    imgTextData: [
      shortcut('pump', 1, 'Pumps', '泵'),
      shortcut('impeller', 3, 'Impellers', '叶轮'),
      shortcut('seal', 41, 'Seals', '密封件'),
      shortcut('bearing', 42, 'Bearings', '轴承'),
    ],
  },
} satisfies BlockMeta;

export const Icons: BlockStory = {};
export const OnDark: BlockStory = { args: { pageBgColor: '#12263a' } };
