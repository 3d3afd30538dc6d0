import { demoPicture, sampleSlides, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Banner',
  parameters: { block: block.type },
  args: { height: 420, bannerData: sampleSlides },
} satisfies BlockMeta;

export const Slides: BlockStory = {};
export const OneSlide: BlockStory = { args: { bannerData: sampleSlides.slice(0, 1) } };
export const PictureOnly: BlockStory = {
  args: {
    height: 300,
    bannerData: [{ bannerUrl: demoPicture('scene-pit'), ...words('alt', 'An open pit', '露天采坑') }],
  },
};
