import { demoPicture, linkToCategory, words, type BlockMeta, type BlockStory } from '../kit/stories';
import block from './block';

export default {
  title: 'Blocks/Picture and text',
  parameters: { block: block.type },
  args: {
    imageUrl: demoPicture('scene-workshop'),
    ...words('alt', 'A pump in the assembly shop', '装配车间里的泵'),
    ...words('title', 'Built and tested on one site', '同厂制造，同厂试验'),
    ...words(
      'content',
      '<p>Every pump is run on the bench <strong>before it ships</strong>.</p>',
      '<p>每台泵<strong>发货前</strong>都经过台架试验。</p>',
    ),
    linkObj: linkToCategory(1, 'Slurry pumps'),
  },
} satisfies BlockMeta;

export const PictureLeft: BlockStory = {};
export const PictureRight: BlockStory = { args: { positionValue: 'right' } };
export const PictureAbove: BlockStory = { args: { positionValue: 'top' } };
export const OnDark: BlockStory = { args: { pageBgColor: '#12263a' } };
