import { demoPicture, sampleSlides, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block, { LogoType } from './block';

export default {
  title: 'Blocks/Header',
  parameters: { block: block.type },
  args: {
    logoType: LogoType.words,
    ...words('title', 'Parts finder', '备件查找'),
    textFontW: 'bold',
    keyList: [{ name: 'NOR.0707-60' }, { name: 'NH-100' }],
  },
} satisfies BlockMeta;

export const SearchAndTabs: BlockStory = {};
export const WithMenuAndSlides: BlockStory = {
  args: {
    logoType: LogoType.picture,
    imageUrl: demoPicture('logo'),
    alt: 'Norhelix',
    categoryShow: true,
    bannerData: sampleSlides,
  },
};

export const Loading: BlockStory = { parameters: { data: 'loading' } };
export const Empty: BlockStory = { parameters: { data: 'empty' } };
export const Failed: BlockStory = { parameters: { data: 'error' } };
